% next_cell/3: 8 of 33469 positives and 100 of 39331 negatives, seed 0, bias level 0
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2).
% next_coled/1: 12 of 3164 positives and 22 of 476 negatives, seed 0, bias level 0
next_coled(V0) :- true_coled(V0).
next_coled(V0) :- does_col(V1,V0).
% next_control/1: 12 of 364 positives and 100 of 364 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
% next_jumper/3: 8 of 3640 positives and 100 of 69160 negatives, seed 0, bias level 0
next_jumper(V0,V1,V2) :- true_jumper(V0,V1,V2).
% next_rowed/1: 12 of 3073 positives and 33 of 567 negatives, seed 0, bias level 0
next_rowed(V0) :- true_rowed(V0).
next_rowed(V0) :- does_row(V1,V0).
