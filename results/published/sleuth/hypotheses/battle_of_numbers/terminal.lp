terminal :- true_capture(A,B), true_cell(C,1,5,D), true_cell(E,F,_,green), true_control(A), captureadd(B,G), diagonal(C,E,H,I), eatable(I,F), succ(E,C), succ(F,J), not true_capture(_,G), not true_cell(_,3,_,A), not true_cell(_,2,_,A), not true_cell(C,_,J,_), not true_cell(J,H,_,_), not true_control(D).
terminal :- true_capture(A,B), true_cell(C,1,4,D), true_cell(E,_,F,green), true_control(A), captureadd(B,G), diagonal(C,E,H,I), eatable(I,F), succ(E,C), succ(F,J), not true_capture(_,G), not true_cell(_,_,3,A), not true_cell(_,_,2,A), not true_cell(J,_,H,_), not true_cell(C,J,_,_), not true_control(D).
terminal :- true_cell(4,A,B,_), true_cell(C,1,D,green), true_cell(D,A,_,_), true_control(green), stepcount(D,B), not true_cell(_,3,_,_), not greater(D,C).
terminal :- true_control(green), not true_capture(red,1), not true_cell(_,4,_,green), not true_cell(_,3,_,green), not true_cell(_,2,_,_).
terminal :- true_control(A), not true_cell(_,5,1,green), not true_cell(_,4,_,A), not true_cell(_,3,_,A), not true_cell(_,2,_,A), not true_cell(_,1,_,red), not exception.
exception :- true_capture(_,4).
