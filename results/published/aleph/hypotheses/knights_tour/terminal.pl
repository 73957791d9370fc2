% terminal/0: 41 of 41 positives and 125 of 125 negatives, seed 0, bias level 1
terminal :- true_cell(4,3,hole), true_cell(4,3,knight).
terminal :- true_cell(1,1,knight), true_cell(2,3,hole).
terminal :- true_moveCount(B), true_cell(B,C,hole), true_cell(B,C,knight).
terminal :- true_cell(5,3,knight).
terminal :- true_cell(1,2,hole), true_moveCount(10).
terminal :- true_cell(3,2,hole), true_cell(3,2,knight).
terminal :- true_cell(1,5,hole), true_cell(4,4,hole).
terminal :- true_cell(1,2,hole), true_cell(4,3,hole), true_moveCount(B), scoreMap(_,B).
terminal :- true_cell(1,3,hole), true_cell(1,3,knight).
terminal :- true_cell(5,4,hole), true_moveCount(8).
terminal :- true_cell(2,3,hole), true_cell(2,3,knight).
terminal :- true_cell(1,4,hole), true_cell(1,4,knight).
terminal :- true_cell(1,4,hole), true_cell(2,1,hole).
