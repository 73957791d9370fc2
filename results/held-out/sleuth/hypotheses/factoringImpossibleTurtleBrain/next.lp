next_cell(A,B,C,4) :- does_press(_,A,B,C).
next_cell(A,B,C,D) :- true_cell(A,B,C,E), successor(D,E).
next_cell(A,B,C,0) :- type_index(B), type_index(C), true_cell(A,_,_,0).
next_s__interesting_2d_numbers(A,B,C,D) :- true_s__interesting_2d_numbers(A,B,C,D).
next_seriesGame(A) :- true_cell(B,_,_,2), true_cell(_,_,_,1), successor(B,A).
next_seriesGame(A) :- true_seriesGame(A), not true_cell(_,_,_,1).
next_step(A) :- true_step(B), successor(B,A).
next_won(A) :- true_cell(A,B,C,4), true_cell(A,D,E,1), true_cell(_,_,F,G), true_cell(_,_,C,H), true_cell(_,I,F,J), not true_cell(_,_,C,G), not true_cell(_,I,_,G), not true_cell(_,B,_,H), not true_cell(_,D,E,J).
next_won(A) :- true_won(A).
