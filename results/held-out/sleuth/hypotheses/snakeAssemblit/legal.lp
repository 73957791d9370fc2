legal(A,move_assem_up) :- type_agent(A), not true_at(A,1,_).
legal(A,move_assem_right) :- type_agent(A), not true_at(A,_,6).
legal(A,move_assem_left) :- type_agent(A), not true_at(A,_,1).
legal(A,move_assem_down) :- type_agent(A), not true_at(A,6,_).
legal(A,mark) :- true_control_assem(A).
legal(A,B) :- type_action(B), true_control_snake(A), B != move_assem_up, B != move_assem_right, B != move_assem_left, B != move_assem_down, B != mark.
legal_shift_down(A,B) :- true_at(A,_,B), true_control_assem(A).
legal_shift_left(A,B) :- true_at(A,B,_), true_control_assem(A).
legal_shift_right(A,B) :- true_at(A,B,_), true_control_assem(A).
legal_shift_up(A,B) :- true_at(A,_,B), true_control_assem(A).
