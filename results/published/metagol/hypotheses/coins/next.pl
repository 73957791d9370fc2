% next_cell/2: 150 of 576 positives and 439 of 1968 negatives, seed 0, bias level 2
next_cell(B,C) :- does_jump(you,D,_), true_cell(B,C), type_pos(D), type_cell_value(C), \+ true_cell(D,C).
next_cell(B,twocoins) :- does_jump(you,_,B).
next_cell(2,onecoin) :- does_jump(you,3,5).
next_cell(B,C) :- does_jump(you,D,_), true_cell(B,C), succ(D,B).
next_cell(8,B) :- does_jump(you,1,_), true_cell(8,B).
next_cell(B,zerocoins) :- does_jump(you,B,_).
next_cell(B,C) :- does_jump(you,_,E), true_cell(B,C), succ(E,B).
next_cell(1,onecoin) :- does_jump(you,6,4).
next_cell(B,C) :- does_jump(you,_,E), true_cell(B,C), succ(B,E).
next_cell(2,B) :- does_jump(you,_,4), true_cell(2,B).
next_cell(8,B) :- does_jump(you,_,6), true_cell(8,B).
next_cell(B,C) :- does_jump(you,D,_), true_cell(B,C), succ(B,D).
next_cell(6,B) :- does_jump(you,_,8), true_cell(6,B).
next_cell(B,onecoin) :- does_jump(you,5,1), true_step(B).
next_cell(5,B) :- does_jump(you,1,_), true_cell(5,B).
next_cell(8,_) :- does_jump(you,4,C), true_step(C).
next_cell(1,B) :- does_jump(you,_,6), true_cell(1,B).
next_cell(7,B) :- does_jump(you,_,1), true_cell(7,B).
next_cell(1,B) :- does_jump(you,8,_), true_cell(1,B).
next_cell(6,B) :- does_jump(you,1,_), true_cell(6,B).
next_cell(3,B) :- does_jump(you,_,8), true_cell(3,B).
next_cell(6,onecoin) :- does_jump(you,8,4).
next_cell(7,_) :- does_jump(you,3,5).
next_cell(1,_) :- does_jump(you,7,5).
next_cell(5,onecoin) :- does_jump(you,3,1).
next_cell(4,_) :- does_jump(you,6,1).
next_cell(8,_) :- does_jump(you,3,5).
next_cell(7,_) :- does_jump(you,1,4).
next_cell(8,onecoin) :- does_jump(you,6,4).
next_cell(2,onecoin) :- does_jump(you,6,8).
% next_step/1: 100 of 106 positives and 300 of 742 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
