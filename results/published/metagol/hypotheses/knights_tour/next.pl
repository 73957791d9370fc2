% next_cell/3: 100 of 1320 positives and 375 of 13656 negatives, seed 0, bias level 1
next_cell(B,C,hole) :- true_cell(B,C,_).
next_cell(B,C,knight) :- does_move(robot,_,_,B,C).
% next_moveCount/1: 100 of 208 positives and 300 of 10608 negatives, seed 0, bias level 1
next_moveCount(B) :- true_moveCount(C), add(1,count,C,B).
