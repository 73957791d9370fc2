next_cellholds(A,B,C,D) :- does(_,_), true_cellholds(A,B,C,D), not does_rotate(_,A,_).
next_cellholds(A,B,C,D) :- does_place(D,A,B,C).
next_cellholds(A,B,C,D) :- does_rotate(_,A,E), true_cellholds(A,F,G,D), rotation(E,F,G,B,C).
next_placecontrol(A) :- type_agent(A), true_rotatecontrol(_), not true_rotatecontrol(A).
next_rotatecontrol(A) :- true_placecontrol(A).
