% next_cell/2: 100 of 576 positives and 408 of 1968 negatives, seed 0, bias level 2
next_cell(B,C) :- does_jump(you,D,_), true_cell(B,C), type_pos(D), type_cell_value(C), \+ true_cell(D,C).
next_cell(B,twocoins) :- does_jump(you,_,B).
next_cell(2,onecoin) :- does_jump(you,3,5).
next_cell(B,C) :- does_jump(you,D,_), true_cell(B,C), succ(D,B).
next_cell(8,B) :- does_jump(you,1,_), true_cell(8,B).
next_cell(B,zerocoins) :- does_jump(you,B,_).
next_cell(B,C) :- does_jump(you,_,E), true_cell(B,C), succ(E,B).
next_cell(1,onecoin) :- does_jump(you,6,4).
next_cell(B,C) :- does_jump(you,_,E), true_cell(B,C), succ(B,E).
next_cell(2,onecoin) :- does_jump(you,7,_).
next_cell(8,B) :- does_jump(you,_,6), true_cell(2,B).
next_cell(B,C) :- does_jump(you,D,_), true_cell(B,C), succ(B,D).
next_cell(_,onecoin) :- does_jump(you,4,8), true_step(3).
next_cell(2,onecoin) :- does_jump(you,6,4).
next_cell(3,onecoin) :- does_jump(you,_,1).
next_cell(5,onecoin) :- does_jump(you,_,3).
next_cell(8,onecoin) :- does_jump(you,4,1).
next_cell(1,onecoin) :- true_step(1).
next_cell(7,B) :- does_jump(you,_,1), true_cell(7,B).
next_cell(1,B) :- does_jump(you,8,_), true_cell(1,B).
next_cell(6,onecoin) :- does_jump(you,1,_).
next_cell(3,B) :- does_jump(you,_,8), true_cell(3,B).
% next_step/1: 100 of 106 positives and 300 of 742 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
