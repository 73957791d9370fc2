terminal :- true_cell(A,twocoins), true_cell(B,twocoins), true_cell(C,twocoins), succ(B,A), succ(_,B), succ_closure(A,C).
terminal :- true_cell(A,twocoins), true_cell(B,twocoins), true_cell(C,onecoin), succ(A,B), succ(B,_), succ_closure(C,A).
terminal :- true_step(4), not true_cell(7,twocoins).
terminal :- true_step(4), not true_cell(2,twocoins).
succ_closure(A,B) :- succ(A,B).
succ_closure(A,B) :- succ(A,C), succ_closure(C,B).
