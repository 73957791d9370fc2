% next_cell/2: 12 of 660 positives and 105 of 1620 negatives, seed 0, bias level 2
next_cell(V0,V1) :- does_move(V1,V2,V0).
next_cell(V0,V1) :- does(V1,noop), true_cell(V0,V1).
next_cell(V0,blank) :- does_move(V1,V0,V2).
next_cell(V0,V1) :- does_move(V1,e,c), true_cell(V0,V1).
% next_control/1: 8 of 152 positives and 98 of 152 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
% next_step/1: 8 of 141 positives and 100 of 3203 negatives, seed 0, bias level 0
next_step(V0) :- succ(V1,V0), true_step(V1).
