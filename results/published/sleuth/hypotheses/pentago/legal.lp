legal(A,B) :- type_agent(A), type_action(B), not true_placecontrol(A), not true_rotatecontrol(A).
legal_place(A,B,C,D) :- true_placecontrol(A), cell(B,C,D), not true_cellholds(B,C,D,_).
legal_rotate(A,B,C) :- type_dir(C), true_rotatecontrol(A), quadrant(B).
