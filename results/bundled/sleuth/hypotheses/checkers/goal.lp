goal(A,100) :- type_agent(A), not true_control(A), not condition.
goal(A,0) :- true_control(A), not condition.
goal(A,50) :- type_agent(A), true_control(B), true_piece(d,_,_,_), true_piece(_,_,B,_).
goal(A,50) :- type_agent(A), true_control(B), true_piece(C,_,B,_), column_succ(_,C), not true_step(52).
goal(A,50) :- type_agent(A), true_control(B), true_piece_by_column_parity(odd,_,B,_), not true_step(50).
true_piece_by_column_parity(A,B,C,D) :- true_piece(E,B,C,D), column_parity(E,A).
condition :- true_control(A), true_piece(B,_,A,_), column_succ(_,B), not true_step(52).
condition :- true_control(A), true_piece_by_column_parity(odd,_,A,_), not true_step(50).
condition :- true_control(A), true_piece(d,_,_,_), true_piece(_,_,A,_).
