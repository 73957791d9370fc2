% terminal/0: 60 of 62 positives and 200 of 1836 negatives, seed 0, bias level 1
terminal :- true_currentboard(B,C), true_mark(C,C,C,B,_), true_mark(C,C,B,B,x), true_mark(_,B,B,C,o).
terminal :- true_currentboard(B,C), true_mark(B,B,D,B,x), true_mark(D,C,C,C,o), \+ true_control(xplayer).
terminal :- true_currentboard(B,2), true_mark(B,C,B,B,_), true_mark(B,B,B,_,o), true_mark(C,B,B,B,x).
terminal :- true_currentboard(B,B), true_mark(B,B,B,C,x), true_mark(C,B,B,B,o), type_pos(B), \+ true_currentboard(B,1), \+ true_control(xplayer).
terminal :- true_currentboard(B,C), true_mark(C,B,C,B,x), true_currentboard(1,3).
terminal :- true_currentboard(B,C), true_mark(B,B,C,B,o), true_mark(B,C,C,D,o), true_mark(C,D,B,C,x).
terminal :- true_currentboard(B,1), true_mark(B,B,B,B,o), true_mark(B,B,_,B,x), true_currentboard(2,1).
