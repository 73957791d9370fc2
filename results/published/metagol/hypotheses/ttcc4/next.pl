% next_cell/3: 100 of 4999 positives and 300 of 139061 negatives, seed 0, bias level 0
next_cell(B,C,D) :- true_cell(B,C,D).
next_cell(B,C,whitechecker) :- true_cell(C,B,whiteknight).
% next_control/1: 103 of 420 positives and 300 of 420 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
% next_step/1: 100 of 419 positives and 300 of 38641 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
