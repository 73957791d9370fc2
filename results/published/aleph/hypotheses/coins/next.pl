% next_cell/2: 60 of 576 positives and 200 of 1968 negatives, seed 0, bias level 0
next_cell(B,C) :- does_jump(_,_,_), true_cell(B,C), C = twocoins.
next_cell(B,C) :- C = twocoins, does_jump(_,_,B).
next_cell(B,C) :- does_jump(_,E,_), true_cell(B,C), succ(B,E).
next_cell(B,C) :- true_cell(B,C), true_step(1).
next_cell(B,C) :- does_jump(_,_,_), true_cell(B,C), C = zerocoins.
next_cell(B,C) :- C = zerocoins, does_jump(_,B,_).
next_cell(B,C) :- does_jump(_,_,F), true_cell(B,C), succ(F,B).
next_cell(B,C) :- does_jump(you,6,4), true_cell(B,C).
next_cell(B,C) :- does_jump(_,_,F), true_cell(B,C), succ(B,F).
next_cell(B,_) :- B = 3, true_cell(2,onecoin), true_cell(7,twocoins).
% next_step/1: 60 of 106 positives and 200 of 742 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
