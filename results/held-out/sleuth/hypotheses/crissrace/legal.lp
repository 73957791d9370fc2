legal(A,reset) :- type_agent(A), true_cell(d4,B), true_cell(d3,B), true_cell(c4,B), true_cell(c3,B), true_cell(c2,B), true_control(C), true_first(C).
legal(A,noop) :- type_agent(A), true_control(_), not legal_move(A,_,_), not exception.
legal_move(A,B,C) :- true_cell(B,A), true_cell(C,blank), true_control(A), car(A,B,C).
legal_move(A,B,C) :- true_cell(B,A), true_cell(C,blank), true_control(A), car(A,B,D), car(A,D,C), not true_cell(D,blank).
legal_move(A,B,C) :- true_cell(B,A), true_cell(D,blank), true_control(A), carred(B,E), carred(F,C), carred(E,D), carred(D,F), not true_cell(F,blank), not true_cell(E,blank).
legal_move(A,B,C) :- true_cell(B,A), true_cell(D,blank), true_control(A), carteal(B,E), carteal(F,C), carteal(E,D), carteal(D,F), not true_cell(F,blank), not true_cell(E,blank).
legal_mover(A,A,B,C,B,D) :- type_cellr_3(D), true_cellr(_,B,C,A), D != C, not succr_2_times(C,D), not succr_2_times(D,C).
legal_mover(A,A,B,C,D,C) :- true_cellr(E,B,C,A), true_wall(E,B,none), nrow(B,D).
legal_mover(A,A,B,3,C,3) :- true_cellr(D,B,3,A), nrow(B,C), not true_wall(D,B,right).
legal_mover(A,A,B,1,C,1) :- true_cellr(D,B,1,A), nrow(B,C), not true_wall(D,B,left).
legal_place(A,B,C) :- type_place_2(C), true_wall(D,B,none), opponentlane(A,D).
condition :- true_cell(d4,A), true_cell(d3,A), true_cell(c4,A), true_cell(c3,A), true_cell(c2,A), true_control(B), true_first(B).
exception :- condition.
succr_2_times(A,B) :- succr(A,C), succr(C,B).
