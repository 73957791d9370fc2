% legal_move/3: 100 of 11339 positives and 300 of 25219 negatives, seed 0, bias level 1
legal_move(robot,B,C) :- true_cell(B,D,b), succ(D,C).
legal_move(robot,B,C) :- true_cell(D,C,b), succ(B,D).
legal_move(robot,B,1) :- true_cell(B,2,b).
legal_move(robot,B,C) :- true_cell(D,C,b), succ(D,B).
legal_move(robot,B,2) :- true_cell(B,3,b).
