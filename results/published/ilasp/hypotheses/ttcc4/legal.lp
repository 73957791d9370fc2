% legal/2: 8 of 414 positives and 100 of 414 negatives, seed 0, bias level 0
legal(V0,noop) :- not true_control(V0), type_agent(V0).
% legal_drop/2: 8 of 567 positives and 100 of 5229 negatives, seed 0, bias level 2
legal_drop(black,4) :- true_step(18).
legal_drop(black,3) :- true_step(32).
legal_drop(black,3) :- true_step(54).
legal_drop(black,5) :- true_step(6).
legal_drop(white,3) :- true_step(21).
legal_drop(white,5) :- true_step(9).
