terminal :- not exception.
terminal :- true_cell(8,8,hole), true_cell(A,B,red), true_cell(A,B,C), true_score(green,D), C != red, not true_cell(A,B,hole), not true_score(orange,25), not true_score(blue,D).
terminal :- true_cell(A,B,hole), true_cell(A,B,C), true_score(C,35), knightmove(A,A,4,D), knightmove(A,B,E,2), knightmove(D,E,F,_), not true_cell(_,F,_).
terminal :- true_cell(A,B,hole), true_cell(A,_,green), true_cell(A,B,C), true_score(C,35), true_score(C,D), knightmove(A,A,4,_), knightmove(A,B,E,_), possiblescore(E), not true_score(red,D).
terminal :- true_cell(A,B,blue), true_cell(A,B,C), true_cell(A,D,_), plus2(_,D,A), count_true_cell(33), C != blue, not true_cell(A,B,hole).
terminal :- true_cell(A,B,blue), true_cell(A,B,C), true_cell(A,D,_), plus2(_,D,A), count_true_cell(24), C != blue, not true_cell(A,B,hole).
terminal :- true_cell(A,B,blue), true_cell(A,B,C), true_score(green,D), true_score(_,30), true_score(C,D), at_least_true_cell(23), C != blue, not true_cell(A,B,hole).
terminal :- true_cell(A,B,C), true_cell(A,B,D), true_cell(E,_,C), true_score(D,45), plus(_,A,E), not at_least_true_cell(26).
terminal :- true_cell(A,B,C), true_cell(A,B,D), true_cell(_,E,C), true_score(D,40), plus(_,B,E), not at_least_true_cell(26).
terminal :- true_cell(A,B,C), true_cell(A,B,D), true_cell(E,_,C), true_score(D,35), plus(_,A,E), not at_least_true_cell(26).
terminal :- true_cell(A,B,C), true_cell(A,B,D), true_cell(_,E,C), true_score(D,35), plus(_,B,E), not at_least_true_cell(26).
terminal :- true_cell(A,B,C), true_cell(A,B,D), true_score(C,55), knightmove(_,_,_,E), D != C, not true_cell(E,_,_).
terminal :- true_cell(A,B,C), true_cell(A,B,D), true_score(C,50), knightmove(_,_,_,E), D != C, not true_cell(E,_,_).
terminal :- true_cell(A,_,B), true_cell(C,_,B), true_cell(D,E,F), true_cell(D,E,B), true_score(F,85), plus(_,A,C).
terminal :- true_cell(A,_,B), true_cell(C,_,B), true_cell(D,E,F), true_cell(D,E,B), true_score(F,75), plus(_,A,C).
terminal :- true_cell(_,A,B), true_cell(_,C,B), true_cell(D,E,F), true_cell(D,E,B), true_score(F,70), plus(_,A,C).
terminal :- true_cell(A,_,B), true_cell(C,_,B), true_cell(D,E,F), true_cell(D,E,B), true_score(F,65), plus(_,A,C).
terminal :- true_cell(_,A,B), true_cell(_,C,B), true_cell(D,E,F), true_cell(D,E,B), true_score(F,55), true_score(F,G), plus(_,A,C), not true_score(red,G), not true_score(_,45), not at_least_true_cell(29).
terminal :- true_cell(_,A,B), true_cell(_,C,B), true_cell(D,E,F), true_cell(D,E,B), true_score(F,50), true_score(F,G), plus(_,A,C), not true_score(red,G), not true_score(_,45), not at_least_true_cell(29).
terminal :- true_cell(_,A,B), true_cell(_,C,B), true_cell(D,E,F), true_cell(D,E,B), true_score(F,40), true_score(F,G), plus(_,A,C), not true_score(red,G), not true_score(_,45), not at_least_true_cell(29).
terminal :- true_cell(A,B,C), true_cell(D,E,_), true_cell(D,_,F), true_cell(A,B,G), true_score(C,40), true_score(C,H), knightmove(A,B,D,3), plus(_,B,E), G != C, not true_cell(B,B,F), not true_cell(D,A,F), not true_score(red,H), not true_score(_,45).
terminal :- true_cell(_,A,B), true_score(B,40), true_score(B,C), plus(_,A,_), not true_score(red,C), not true_score(_,45), not exception_2.
terminal :- true_cell(_,2,_), true_cell(A,B,red), true_cell(A,B,C), true_cell(A,_,D), true_score(green,E), C != red, not true_cell(_,10,D), not true_cell(_,2,C), not true_score(blue,E).
terminal :- true_cell(A,B,yellow), true_cell(A,B,C), C != yellow, not true_cell(A,B,hole).
exception :- true_cell(A,B,_), not true_cell(A,B,hole).
exception_2 :- true_cell(A,B,C), true_score(C,40), not true_cell(A,B,hole).
exception_2 :- not true_score(_,25).
count_true_cell(N) :- N = #count{ A,B,C : true_cell(A,B,C) }.
at_least_true_cell(M) :- count_true_cell(N), M = 0..N.
