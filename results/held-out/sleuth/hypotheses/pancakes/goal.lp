goal(A,90) :- type_agent(A), true_flipcount(s8), true_porder(_,_,_,p4,p5,p6).
goal(A,100) :- type_agent(A), true_flipcount(s7), true_porder(p1,p2,_,_,_,p6).
goal(A,0) :- type_agent(A), true_flipcount(s40).
goal(A,45) :- type_agent(A), true_flipcount(s17), true_porder(p1,p2,_,_,_,p6).
goal(A,50) :- type_agent(A), true_flipcount(s16), true_porder(p1,p2,_,_,_,p6).
goal(A,55) :- type_agent(A), true_flipcount(s15), true_porder(_,_,_,p4,p5,p6).
goal(A,60) :- type_agent(A), true_flipcount(s14), true_porder(p1,p2,_,_,_,p6).
goal(A,65) :- type_agent(A), true_flipcount(s13), true_porder(p1,_,p3,_,p5,p6).
goal(A,70) :- type_agent(A), true_flipcount(s12), true_porder(_,_,_,p4,p5,p6).
goal(A,75) :- type_agent(A), true_flipcount(s11), true_porder(_,_,_,p4,p5,p6).
goal(A,80) :- type_agent(A), true_flipcount(s10), true_porder(_,_,p3,p4,_,p6).
goal(A,30) :- type_agent(A), true_flipcount(B), true_porder(p1,p2,p3,_,_,p6), greater(B,s29).
goal(A,35) :- type_agent(A), true_flipcount(B), true_porder(p1,_,p3,_,p5,p6), greater(s30,B), greater(B,s22).
goal(A,40) :- type_agent(A), true_flipcount(B), true_porder(_,p2,_,p4,p5,p6), greater(s23,B), greater(B,s17).
goal(A,85) :- type_agent(A), true_flipcount(B), true_porder(_,p2,_,p4,p5,p6), greater(s10,B), greater(B,s8).
