% legal/2: 100 of 1898 positives and 300 of 3286 negatives, seed 0, bias level 0
legal(black,reject) :- true_control(black).
legal(B,noop) :- type_agent(B), \+ true_control(B).
legal(black,accept) :- true_control(black).
% legal_offer/2: 100 of 3817 positives and 300 of 15191 negatives, seed 0, bias level 0
legal_offer(white,_) :- true_control(white).
