% next_cell/3: 100 of 59520 positives and 375 of 222720 negatives, seed 0, bias level 1
next_cell(B,C,D) :- true_cell(B,C,D), true_step(30).
next_cell(_,7,toad) :- true_correctFrogs(1).
next_cell(B,6,_) :- true_cell(B,3,toad).
next_cell(_,_,frog) :- true_step(75).
next_cell(_,6,_) :- true_step(88).
next_cell(_,_,frog) :- true_step(71).
next_cell(_,6,_) :- true_step(69).
next_cell(B,C,D) :- does_move(player,C,B,_,_), true_cell(B,C,D).
next_cell(3,5,toad).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(54).
next_cell(2,_,toad) :- true_step(39).
next_cell(B,C,_) :- does_move(player,B,_,C,7).
next_cell(_,1,_) :- true_step(80).
next_cell(5,B,C) :- true_cell(5,B,C).
next_cell(4,5,toad).
next_cell(_,6,_) :- true_step(93).
next_cell(_,_,frog) :- true_step(41).
next_cell(_,5,_) :- true_step(46).
next_cell(_,C,D) :- true_cell(E,C,D), true_step(E).
next_cell(7,3,frog).
next_cell(B,C,D) :- true_cell(B,C,D), succ(C,B).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(25).
next_cell(B,C,frog) :- does_jump(player,B,_,7,C).
next_cell(_,7,_) :- true_step(64).
next_cell(3,7,toad).
next_cell(B,C,D) :- does_move(player,E,C,B,F), true_cell(E,F,D).
next_cell(7,1,frog).
next_cell(3,4,toad).
next_cell(B,C,floor) :- does_jump(player,B,C,_,_).
next_cell(B,C,floor) :- does_move(player,B,C,_,_).
next_cell(B,C,D) :- true_cell(B,C,D), succ(B,C).
next_cell(B,C,_) :- does_jump(player,_,B,_,C).
next_cell(_,C,toad) :- true_cell(6,C,toad).
next_cell(B,C,D) :- true_cell(C,B,D), true_step(93).
next_cell(B,7,_) :- true_cell(B,7,frog).
next_cell(3,_,frog) :- true_step(97).
next_cell(_,C,frog) :- true_cell(C,1,toad).
next_cell(_,_,frog) :- true_step(23).
next_cell(B,_,_) :- true_cell(B,1,toad).
next_cell(_,C,toad) :- true_cell(7,C,toad).
next_cell(_,_,_) :- true_step(62).
next_cell(_,_,toad) :- true_step(35).
next_cell(6,B,_) :- true_cell(1,B,frog).
next_cell(_,_,frog) :- true_step(63).
next_cell(7,_,_) :- true_step(90).
next_cell(B,7,toad) :- true_correctFrogs(B).
next_cell(_,6,_) :- true_step(55).
next_cell(_,_,_) :- true_step(42).
next_cell(_,_,frog) :- true_step(18).
next_cell(B,C,_) :- does_jump(player,B,6,C,_).
% next_correctFrogs/1: 100 of 1920 positives and 300 of 222720 negatives, seed 0, bias level 0
next_correctFrogs(B) :- true_correctFrogs(B), \+ true_step(74).
next_correctFrogs(B) :- does_jump(player,_,B,_,5).
next_correctFrogs(2) :- true_step(74).
next_correctFrogs(0) :- true_step(68).
next_correctFrogs(2) :- true_step(78).
% next_correctToads/1: 100 of 1920 positives and 300 of 222720 negatives, seed 0, bias level 0
next_correctToads(B) :- true_correctToads(B).
next_correctToads(1) :- true_step(97).
% next_step/1: 100 of 1920 positives and 300 of 222720 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
