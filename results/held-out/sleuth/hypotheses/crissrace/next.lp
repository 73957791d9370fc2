next_cell(A,B) :- does(_,noop), true_cell(A,B), not does_move(_,_,A), not does_move(_,A,_).
next_cell(A,B) :- does_move(B,_,A).
next_cell(A,blank) :- does_move(_,A,_).
next_cellr(A,B,C,D) :- does(_,reset), cellr_parts(_,A,B,C,D).
next_cellr(A,B,C,D) :- does_mover(D,_,_,_,B,C), true_cellr(A,_,_,D).
next_cellr(A,B,C,b) :- does_mover(D,_,B,C,_,_), playerlane(D,A).
next_cellr(A,B,C,D) :- true_cellr(A,B,C,D), not changes(A,B,C).
next_control(A) :- type_agent(A), does(_,noop), not true_control(A).
next_crissscores(12,50) :- does(_,reset), true_control(teal).
next_crissscores(50,12) :- does(_,reset), true_control(red).
next_crissscores(A,B) :- true_crissscores(A,B).
next_first(A) :- does(B,noop), true_cell(f4,B), true_cell(f3,A), true_cell(e4,B), true_cell(e3,B).
next_first(A) :- does(_,noop), true_first(A).
next_first(A) :- does_move(_,_,_), true_cell(d6,teal), true_cell(d5,teal), true_cell(c6,teal), true_cell(c5,A).
next_step(A) :- does(_,noop), true_step(B), succ(B,A).
next_stepr(0) :- does(_,reset).
next_stepr(A) :- true_stepr(B), succr(B,A).
next_wall(A,B,none) :- type_cellr_1(A), type_place_1(B), does(_,reset).
next_wall(A,B,C) :- does_place(D,B,C), opponentlane(D,A).
next_wall(A,B,C) :- true_wall(A,B,C), opponentlane(D,A), not does_place(D,B,_).
next_walls(A,4) :- type_agent(A), does(_,reset).
next_walls(A,B) :- does_place(A,_,_), true_walls(A,C), succr(B,C).
next_walls(A,B) :- true_walls(A,B), not does_place(A,_,_).
changes(A,B,C) :- does_mover(D,_,B,C,_,_), playerlane(D,A).
changes(A,B,C) :- does(_,reset), cellr_parts(_,A,B,C,_).
changes(A,B,C) :- does_mover(D,_,_,_,B,C), true_cellr(A,_,_,D).
cellr_parts(cellr(X1,X2,X3,X4),X1,X2,X3,X4) :- type_init2(cellr(X1,X2,X3,X4)).
