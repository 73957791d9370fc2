next_at(A,B,C) :- does(A,move_assem_up), true_at(A,D,C), succ(B,D).
next_at(A,B,C) :- does(A,move_assem_right), true_at(A,B,D), succ(D,C).
next_at(A,B,C) :- does(A,move_assem_left), true_at(A,B,D), succ(C,D).
next_at(A,B,C) :- does(A,move_assem_down), true_at(A,D,C), succ(D,B).
next_at(A,B,C) :- true_at(A,B,C), not changes(A,_).
next_cell(A,B,C) :- does(C,move_snake_up), true_cell(D,B,C), succ(A,D).
next_cell(A,B,C) :- does(C,move_snake_right), true_cell(A,D,C), succ(D,B).
next_cell(A,B,C) :- does(C,move_snake_left), true_cell(A,D,C), succ(B,D).
next_cell(A,B,C) :- does(C,move_snake_down), true_cell(D,B,C), succ(D,A).
next_cell(A,B,f) :- does(C,D), true_cell(A,B,C), true_control_snake(C), D != move_assem_up, D != move_assem_right, D != move_assem_left, D != move_assem_down.
next_cell(A,B,C) :- true_cell(A,B,C), not condition(A,B).
next_control_assem(A) :- true_control_snake(A).
next_control_snake(A) :- true_control_assem(A).
next_marked(A,B) :- does(C,mark), true_at(C,A,B).
next_marked(A,B) :- does_shift_down(_,B), true_marked(C,B), board_succ(C,A).
next_marked(A,B) :- does_shift_left(_,A), true_marked(A,C), board_succ(B,C).
next_marked(A,B) :- does_shift_right(_,A), true_marked(A,C), board_succ(C,B).
next_marked(A,B) :- does_shift_up(_,B), true_marked(C,B), board_succ(A,C).
next_marked(A,B) :- true_marked(A,B), not does_shift_down(_,B), not does_shift_left(_,A), not does_shift_right(_,A), not does_shift_up(_,B).
next_marks_remain(A,B) :- does(A,mark), true_marks_remain(A,C), succ(B,C).
next_marks_remain(A,B) :- true_marks_remain(A,B), not does(A,mark).
next_score(A,B) :- true_at(A,C,D), true_marked(2,E), true_marked(F,D), true_marked(C,G), true_score(A,H), score_col(C), succ(H,B), F != C, not true_cell(E,4,_), not true_cell(G,D,_), not score_col(B), not condition_2(_).
next_score(blue,A) :- true_at(blue,B,C), true_marked(B,C), true_score(blue,D), score_col(C), succ(D,A).
next_score(A,B) :- true_at(A,C,D), true_marked(C,E), true_marked(F,D), true_score(A,G), board_succ(C,H), score_col(C), score_col(D), succ(G,B), succ_closure(D,F), not true_marked(D,H), not true_marks_remain(_,F), not score_col(E).
next_score(blue,A) :- true_at(blue,B,C), true_marked(B,D), true_marked(_,C), true_score(blue,E), score_col(C), score_row(D), succ_2_times(E,A), not true_marked(B,C).
next_score(A,B) :- true_at(A,C,_), true_marked(C,_), true_score(A,D), score_col(C), succ(D,B), not condition_2(_), not exception(A).
next_score(blue,A) :- true_at(blue,B,C), true_marked(B,D), true_score(blue,E), score_col(D), succ(E,A), not true_marked(_,C).
next_score(blue,A) :- true_at(blue,B,C), true_marked(B,D), true_score(blue,E), score_col(D), succ(E,A), not score_col(C).
next_score(red,A) :- true_at(red,B,C), true_marked(D,C), true_marked(B,_), true_score(red,E), score_row(D), score_row(B), succ_2_times(E,A), not true_marked(B,C).
next_score(blue,A) :- true_at(blue,B,C), true_marked(_,C), true_score(blue,D), score_col(C), succ(D,A), not true_marked(_,2), not true_marked(B,1), not true_step(D).
next_score(blue,A) :- true_at(blue,B,C), true_marked(_,C), true_score(blue,D), score_col(C), succ(D,A), not true_marked(B,_).
next_score(red,A) :- true_at(red,B,C), true_marked(D,C), true_score(red,E), score_col(D), succ(E,A), not true_marked(B,_).
next_score(red,A) :- true_at(red,B,C), true_marked(D,C), true_score(red,E), score_col(D), succ(E,A), not score_col(B).
next_score(A,B) :- true_score(A,B), not exception_2(A).
next_score(A,B) :- true_score(A,B), not changes_3(A), not exception_3, not exception_4(A,B).
next_score(A,50) :- true_score(A,B), succ(B,50).
next_step(A) :- true_step(B), succ(B,A).
changes(A,B) :- does(A,move_assem_down), true_at(A,C,_), succ(C,B).
changes(A,B) :- does(A,move_assem_right), true_at(A,B,C), succ(C,_).
changes(A,B) :- does(A,move_assem_up), true_at(A,C,_), succ(B,C).
changes(A,B) :- does(A,move_assem_left), true_at(A,B,C), succ(_,C).
condition(A,B) :- does(C,D), true_cell(A,B,C), true_control_snake(C), D != move_assem_up, D != move_assem_right, D != move_assem_left, D != move_assem_down.
succ_2_times(A,B) :- succ(A,C), succ(C,B).
condition_2(A) :- true_at(red,B,C), true_marked(D,C), true_marked(B,_), true_score(red,E), score_row(D), score_row(B), succ_2_times(E,A), not true_marked(B,C).
succ_closure(A,B) :- succ(A,B).
succ_closure(A,B) :- succ(A,C), succ_closure(C,B).
exception(blue).
changes_2(blue) :- true_at(blue,A,B), true_marked(_,B), true_score(blue,C), score_col(B), succ(C,_), not true_marked(_,2), not true_marked(A,1), not true_step(C).
changes_2(red) :- true_at(red,A,B), true_marked(A,_), true_score(red,C), score_col(A), succ(C,_), not true_marked(2,_), not true_marked(1,B), not true_step(C).
changes_2(blue) :- true_at(blue,A,B), true_marked(A,C), true_score(blue,D), score_col(C), succ(D,_), not true_marked(_,B).
changes_2(red) :- true_at(red,A,B), true_marked(C,B), true_score(red,D), score_col(C), succ(D,_), not true_marked(A,_).
changes_2(blue) :- true_at(blue,A,B), true_marked(_,B), true_score(blue,C), score_col(B), succ(C,_), not true_marked(A,_).
changes_2(red) :- true_at(red,A,B), true_marked(A,_), true_score(red,C), score_col(A), succ(C,_), not true_marked(_,B).
changes_2(blue) :- true_at(blue,A,B), true_marked(A,C), true_score(blue,D), score_col(C), succ(D,_), not score_col(B).
changes_2(red) :- true_at(red,A,B), true_marked(C,B), true_score(red,D), score_col(C), succ(D,_), not score_col(A).
changes_2(blue) :- true_at(blue,A,B), true_marked(A,B), true_score(blue,C), score_col(B), succ(C,_).
changes_2(red) :- true_at(red,A,B), true_marked(A,B), true_score(red,C), score_col(A), succ(C,_).
exception_2(A) :- true_at(A,B,C), true_marked(B,_), true_marked(_,C), not true_marked(B,C).
exception_2(A) :- changes_2(A).
changes_3(blue) :- true_at(blue,A,B), true_marked(_,B), true_score(blue,C), score_col(B), succ(C,_), not true_marked(_,2), not true_marked(A,1), not true_step(C).
changes_3(red) :- true_at(red,A,B), true_marked(A,_), true_score(red,C), score_col(A), succ(C,_), not true_marked(2,_), not true_marked(1,B), not true_step(C).
changes_3(blue) :- true_at(blue,A,B), true_marked(A,C), true_marked(_,B), true_score(blue,D), score_col(B), score_row(C), succ_2_times(D,_), not true_marked(A,B).
changes_3(red) :- true_at(red,A,B), true_marked(C,B), true_marked(A,_), true_score(red,D), score_row(C), score_row(A), succ_2_times(D,_), not true_marked(A,B).
changes_3(blue) :- true_at(blue,A,B), true_marked(A,C), true_score(blue,D), score_col(C), succ(D,_), not true_marked(_,B).
changes_3(red) :- true_at(red,A,B), true_marked(C,B), true_score(red,D), score_col(C), succ(D,_), not true_marked(A,_).
changes_3(blue) :- true_at(blue,A,B), true_marked(_,B), true_score(blue,C), score_col(B), succ(C,_), not true_marked(A,_).
changes_3(red) :- true_at(red,A,B), true_marked(A,_), true_score(red,C), score_col(A), succ(C,_), not true_marked(_,B).
changes_3(blue) :- true_at(blue,A,B), true_marked(A,C), true_score(blue,D), score_col(C), succ(D,_), not score_col(B).
changes_3(red) :- true_at(red,A,B), true_marked(C,B), true_score(red,D), score_col(C), succ(D,_), not score_col(A).
changes_3(blue) :- true_at(blue,A,B), true_marked(A,B), true_score(blue,C), score_col(B), succ(C,_).
changes_3(red) :- true_at(red,A,B), true_marked(A,B), true_score(red,C), score_col(A), succ(C,_).
exception_3 :- true_at(red,A,4), score_col(A).
exception_4(A,B) :- true_at(A,C,D), score_col(C), score_col(D), succ(B,_).
