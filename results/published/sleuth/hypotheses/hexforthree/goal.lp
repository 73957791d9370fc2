goal(A,0) :- type_agent(A), not has_other_value(A).
goal(A,100) :- true_cell(B,C,red), true_cell(D,E,A), true_connected(F,D,C), true_connected(F,B,E), middle(e,C), redbeg(B,E), not true_owner(25,A), not exception_2(A).
goal(A,100) :- true_cell(B,C,green), true_cell(D,E,A), true_cell(F,E,G), true_cell(B,E,_), true_connected(H,F,C), true_owner(39,G), true_owner(H,A), true_step(I), imaginary(D,7), middle(F,C), succ(H,I), line_of_3(H), I != 55, not middle(_,E), not nextrow(B,F).
line_of_3(A) :- true_connected(A,B,C), true_connected(A,D,C), true_connected(A,E,C), nextrow(B,D), nextrow(D,E).
line_of_3(A) :- true_connected(A,B,C), true_connected(A,B,D), true_connected(A,B,E), nextcol(C,D), nextcol(D,E).
line_of_3(A) :- true_connected(A,B,C), true_connected(A,D,E), true_connected(A,F,G), nextrow(B,D), nextrow(D,F), nextcol(C,E), nextcol(E,G).
line_of_3(A) :- true_connected(A,B,C), true_connected(A,D,E), true_connected(A,F,G), nextrow(B,D), nextrow(D,F), nextcol(G,E), nextcol(E,C).
exception(A) :- true_cell(B,_,A), true_connected(C,_,_), redend(B,C).
has_other_value(A) :- true_cell(B,C,green), true_cell(D,E,A), true_cell(F,E,G), true_cell(B,E,_), true_connected(H,F,C), true_owner(39,G), true_owner(H,A), true_step(I), imaginary(D,7), middle(F,C), succ(H,I), line_of_3(H), I != 55, not middle(_,E), not nextrow(B,F).
has_other_value(A) :- true_cell(B,C,red), true_cell(D,E,A), true_connected(F,D,C), true_connected(F,B,E), middle(e,C), redbeg(B,E), not true_owner(25,A), not exception(A).
exception_2(A) :- true_cell(B,_,A), true_connected(C,_,_), redend(B,C).
