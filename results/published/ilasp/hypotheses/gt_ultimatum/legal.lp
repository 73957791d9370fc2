% legal/2: 8 of 1898 positives and 100 of 3286 negatives, seed 0, bias level 1
legal(V0,noop) :- not true_control(V0), type_agent(V0).
legal(black,reject) :- true_control(black).
legal(black,accept) :- true_control(black).
% legal_offer/2: 8 of 3817 positives and 125 of 15191 negatives, seed 0, bias level 1
legal_offer(white,V0) :- not true_control(black), type_index(V0).
