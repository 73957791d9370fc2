legal_jump(A,B,C) :- type_agent(A), true_cell(B,onecoin), true_cell(C,onecoin), not condition(C,B).
legal_jump(A,B,C) :- type_agent(A), true_cell(B,D), true_cell(C,D), true_step(2), succ(E,B), succ_3_times(_,B), not true_cell(5,twocoins), not true_cell(E,zerocoins), not exception(C), not exception_2(B,C).
legal_jump(A,B,C) :- type_agent(A), condition_2(C,B).
legal_jump(A,B,C) :- type_agent(A), condition_3(C,B).
succ_2_times(A,B) :- succ(A,C), succ(C,B).
succ_closure(A,B) :- succ(A,B).
succ_closure(A,B) :- succ(A,C), succ_closure(C,B).
succ_4_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,B).
condition(A,B) :- type_pos(A), true_cell(2,onecoin), succ_2_times(_,B), A != 2.
condition(A,B) :- type_pos(A), type_pos(B), true_cell(1,onecoin), A != 5.
condition(A,B) :- true_cell(C,onecoin), succ_closure(A,C), succ_closure(B,C).
condition(A,B) :- type_pos(A), type_pos(B), not true_step(3).
condition(A,B) :- type_pos(A), succ(_,B), not true_cell(8,twocoins), not true_cell(2,twocoins).
condition(A,B) :- succ_4_times(C,B), succ_closure(C,A).
succ_3_times(A,B) :- succ(A,C), succ(C,D), succ(D,B).
exception(A) :- true_cell(B,C), succ(A,D), succ_2_times(A,B), not true_cell(B,zerocoins), not true_cell(D,C).
exception_2(A,B) :- type_pos(A), type_pos(B), not succ_3_times(B,A), not succ_4_times(A,B), not succ_4_times(B,A).
exception_3(A) :- true_cell(B,C), succ(A,D), succ_2_times(A,B), not true_cell(B,zerocoins), not true_cell(D,C).
exception_4(A,B) :- type_pos(A), type_pos(B), not succ_3_times(B,A), not succ_4_times(A,B), not succ_4_times(B,A).
condition_2(A,B) :- true_cell(A,onecoin), true_cell(B,onecoin), true_cell(C,twocoins), succ(A,C), succ(C,B).
condition_2(A,B) :- true_cell(A,onecoin), true_cell(B,onecoin), true_cell(C,twocoins), succ(B,C), succ(C,A).
condition_2(A,B) :- true_cell(A,onecoin), true_cell(A,C), true_cell(B,C), true_cell(D,E), succ(A,F), succ(D,B), succ_3_times(A,B), not true_cell(D,C), not true_cell(F,E), not true_cell(F,C).
condition_2(A,B) :- true_cell(A,onecoin), true_cell(A,C), true_cell(B,C), true_cell(D,E), succ(B,D), succ(F,A), succ_3_times(B,A), not true_cell(D,C), not true_cell(F,E), not true_cell(F,C).
condition_2(A,B) :- true_cell(A,C), true_cell(B,C), true_step(2), succ(A,D), succ(D,E), succ_4_times(A,B), not true_cell(D,twocoins), not true_cell(E,twocoins).
condition_2(A,B) :- true_cell(A,C), true_cell(B,C), true_step(2), succ(B,D), succ(D,E), succ_4_times(B,A), not true_cell(D,twocoins), not true_cell(E,twocoins).
condition_2(A,B) :- true_cell(A,C), true_cell(B,C), true_step(2), succ(D,A), succ_3_times(_,A), not true_cell(5,twocoins), not true_cell(D,zerocoins), not exception_3(B), not exception_4(A,B).
condition_3(A,B) :- true_cell(A,onecoin), true_cell(B,onecoin), not condition(B,A).
