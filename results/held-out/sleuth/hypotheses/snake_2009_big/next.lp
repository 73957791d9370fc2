next(A) :- type_prop(A), not true(_).
next_cell(A,B,C) :- does(_,C), true_pos(A,B).
next_cell(A,B,b) :- true(_), true_tailpos(A,B).
next_cell(A,B,C) :- true_cell(A,B,C), not true(_), not true_pos(A,B).
next_cell(A,B,C) :- true_cell(A,B,C), not true_pos(A,B), not true_tailpos(A,B).
next_points(A) :- true_cell(B,C,point), true_points(D), true_pos(B,C), succ(D,A).
next_points(A) :- true_cell(B,C,b), true_points(A), true_pos(B,C).
next_pos(A,B) :- does(_,C), true_pos(D,E), nextcell(D,E,C,A,B).
next_step(A) :- true_step(B), succ(B,A).
next_tailpos(A,B) :- true(_), true_cell(C,D,E), true_tailpos(C,D), nextcell(C,D,E,A,B).
next_tailpos(A,B) :- true_tailpos(A,B), not true(_).
