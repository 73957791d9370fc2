% legal/2: 150 of 1898 positives and 1000 of 3286 negatives, seed 0, bias level 1
legal(V1,V2) :- V2 = noop, type_agent(V1), \+ true_control(V1).
legal(V1,V2) :- V2 = accept, V1 = black, true_offered(_,_).
legal(V1,V2) :- V2 = reject, V1 = black, true_offered(_,_).
% legal_offer/2: 150 of 3817 positives and 1000 of 15191 negatives, seed 0, bias level 0
legal_offer(V1,_) :- V1 = white, true_control(V1).
