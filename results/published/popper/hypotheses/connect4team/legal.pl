% legal/2: 150 of 4158 positives and 554 of 1386 negatives, seed 0, bias level 1
legal(V1,_) :- type_agent(V1), \+ true_control(V1).
% legal_drop/2: 150 of 10710 positives and 1000 of 33642 negatives, seed 0, bias level 0
legal_drop(V1,V2) :- V2 = 5, true_control(V1).
legal_drop(V1,V2) :- V1 = red, true_control(V1), V2 = 2.
legal_drop(V1,V2) :- true_control(V1), succ(V2,V3), V3 = 5.
legal_drop(V1,V2) :- V2 = 8, V1 = red, true_control(V1).
legal_drop(V1,V2) :- V2 = 1, V1 = red, true_control(V1).
legal_drop(V1,V2) :- true_control(V1), V1 = cyan, y(V2).
legal_drop(V1,V2) :- V2 = 8, true_control(V1), V1 = cyan.
legal_drop(V1,V2) :- true_control(V1), succ(V3,V2), V4 = 8, true_cell(V4,V3,V1).
legal_drop(V1,V2) :- true_control(V1), V1 = blue, succ(V3,V2), V3 = 2.
legal_drop(V1,V2) :- true_control(V1), V1 = cyan, succ(V3,V2), true_cell(V3,_,V1).
legal_drop(V1,V2) :- true_control(V1), V1 = blue, succ(V2,V3), V3 = 8.
legal_drop(V1,V2) :- true_control(V1), V4 = cyan, V3 = 1, true_cell(V3,V2,V4).
legal_drop(V1,V2) :- true_control(V1), V1 = orange, succ(V3,V2), V3 = 2.
legal_drop(V1,V2) :- true_control(V1), succ(V2,V3), true_cell(V3,V2,V4), V4 = red.
legal_drop(V1,V2) :- V2 = 8, true_control(V1), true_cell(V3,V4,V1), true_cell(V4,V3,V1).
legal_drop(V1,V2) :- V2 = 8, true_control(V1), V3 = 2, true_cell(_,V3,V1).
legal_drop(V1,V2) :- true_control(V1), succ(V3,V2), true_cell(V3,V2,V4), V4 = orange.
legal_drop(V1,V2) :- true_control(V1), V3 = 8, succ(V4,V3), true_cell(V4,V2,V1).
legal_drop(V1,V2) :- true_control(V1), succ(V3,V2), V3 = 5, true_cell(_,V3,V1).
legal_drop(V1,V2) :- true_control(V1), succ(V2,V3), V4 = 2, true_cell(V4,V3,V1).
legal_drop(V1,V2) :- V1 = blue, true_control(V1), succ(V3,V2), V3 = 5.
legal_drop(V1,V2) :- true_control(V1), V1 = blue, V3 = 8, true_cell(V3,V2,V1).
legal_drop(V1,V2) :- true_control(V1), V4 = 8, true_cell(V4,V3,V1), true_cell(V3,V2,V1).
