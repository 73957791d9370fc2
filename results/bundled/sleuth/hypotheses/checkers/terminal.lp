terminal :- true_control(A), not true_piece(_,_,A,_).
terminal :- true_piece(b,6,_,king), true_piece(a,7,white,_), not true_piece(g,_,black,_).
terminal :- true_piece(b,4,_,king), true_step(52).
terminal :- true_piece(a,1,_,king), true_step(50).
terminal :- true_step(90).
