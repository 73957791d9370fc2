% terminal/0: 60 of 67 positives and 250 of 3441 negatives, seed 0, bias level 3
terminal :- true_cellholds(1,3,3,red), true_cellholds(2,2,2,black), true_cellholds(4,3,2,black).
terminal :- true_cellholds(1,2,3,red), true_cellholds(2,1,1,red), true_cellholds(2,1,3,red), true_cellholds(3,3,2,black), \+ true_placecontrol(black).
terminal :- true_cellholds(1,2,1,black), true_cellholds(3,3,2,red), true_cellholds(3,3,3,black), \+ true_rotatecontrol(red).
terminal :- true_cellholds(1,1,3,black), true_cellholds(1,3,2,red), true_cellholds(4,2,2,red).
terminal :- true_cellholds(B,B,B,red), B = 2, true_cellholds(B,C,B,black), true_cellholds(C,D,B,black), true_cellholds(E,C,B,red), type_pos(D), type_pos(E), \+ succ(D,E), type_pos(D), type_pos(C), \+ succ(D,C), true_cellholds(1,3,1,black), \+ true_placecontrol(black).
terminal :- true_cellholds(1,3,2,black), true_cellholds(3,1,1,red), true_cellholds(4,1,3,red).
terminal :- true_cellholds(2,1,3,red), true_cellholds(3,1,2,red), true_cellholds(3,2,3,red), true_cellholds(4,3,1,red), \+ true_rotatecontrol(red).
terminal :- true_cellholds(1,1,3,red), true_cellholds(1,2,1,red), true_cellholds(2,1,3,red), true_cellholds(4,1,1,red).
terminal :- true_cellholds(B,B,B,black), true_cellholds(B,B,C,red), C = 3, true_cellholds(B,C,C,black), true_cellholds(D,E,C,black), D = 4, type_pos(E), type_pos(D), \+ succ(E,D), true_cellholds(1,1,2,red), \+ true_placecontrol(red).
terminal :- true_cellholds(2,1,3,black), true_cellholds(4,1,1,black), true_cellholds(4,3,3,black), \+ true_rotatecontrol(black).
terminal :- true_cellholds(2,3,1,black), true_cellholds(3,1,2,red), true_cellholds(3,3,1,black), true_cellholds(4,1,3,red), \+ true_placecontrol(black).
