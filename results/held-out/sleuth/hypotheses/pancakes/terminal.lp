terminal :- true_flipcount(s40).
terminal :- true_porder(p1,p2,p3,_,p5,p6).
