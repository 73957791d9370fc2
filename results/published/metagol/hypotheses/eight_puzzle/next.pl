% next_cell/3: 100 of 42633 positives and 450 of 351189 negatives, seed 0, bias level 3
next_cell(B,C,D) :- true_cell(B,D,C), true_step(26).
next_cell(_,2,7) :- does_move(robot,1,_).
next_cell(3,3,_) :- true_step(42).
next_cell(B,3,C) :- true_step(37), successor(B,C).
next_cell(B,C,D) :- true_cell(C,D,B), true_step(39).
next_cell(2,B,6) :- true_cell(2,B,6).
next_cell(2,_,4) :- true_step(20).
next_cell(B,_,D) :- does_move(robot,D,1), succ(B,D).
next_cell(_,2,4) :- true_step(23).
next_cell(B,C,7) :- true_cell(C,D,B), succ(B,D).
next_cell(1,_,7) :- true_step(42).
next_cell(B,3,_) :- true_cell(B,3,5).
next_cell(_,C,D) :- true_cell(D,C,7), succ(C,D).
next_cell(B,C,b) :- does_move(robot,B,C).
next_cell(B,C,D) :- true_cell(C,D,B), true_step(29).
next_cell(B,C,D) :- does_move(robot,C,D), true_cell(B,C,D), succ(B,C).
next_cell(_,_,1) :- true_step(20).
next_cell(B,C,6) :- true_step(37), succ(B,C).
next_cell(B,1,5) :- true_cell(_,B,1).
next_cell(B,C,D) :- true_cell(B,D,C), true_cell(C,B,b).
next_cell(_,2,5) :- true_step(33).
next_cell(1,B,6) :- true_cell(3,B,1).
next_cell(B,C,D) :- true_cell(2,B,8), true_cell(D,C,B).
next_cell(3,_,7) :- true_step(13).
next_cell(B,1,8) :- true_cell(B,3,1).
next_cell(1,B,4) :- does_move(robot,B,3).
next_cell(_,_,2) :- true_step(31).
next_cell(B,C,4) :- does_move(robot,D,B), true_cell(D,B,C).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(D,1,C).
next_cell(B,C,2) :- true_cell(1,B,C).
next_cell(B,C,D) :- does_move(robot,C,_), true_cell(B,C,D), succ(B,C).
next_cell(1,_,6) :- true_step(28).
next_cell(_,C,6) :- true_cell(1,2,C).
next_cell(_,C,D) :- true_step(25), succ(D,C).
next_cell(B,_,5) :- true_cell(2,1,B).
next_cell(B,C,D) :- does_move(robot,1,D), true_cell(B,C,D).
next_cell(2,B,7) :- true_cell(2,B,7).
next_cell(1,_,_) :- true_step(45).
next_cell(B,C,_) :- does_move(robot,3,B), true_cell(C,B,6).
next_cell(2,_,2) :- true_step(43).
next_cell(B,1,6) :- true_cell(B,1,6).
next_cell(B,_,7) :- true_cell(B,1,3).
next_cell(B,C,D) :- true_cell(D,B,4), succ(C,D).
next_cell(B,C,D) :- true_cell(2,D,C), true_cell(B,C,3).
next_cell(2,B,8) :- does_move(robot,B,1).
next_cell(3,1,_) :- true_step(14).
next_cell(_,C,4) :- true_cell(3,C,8).
next_cell(3,_,_) :- true_step(40).
next_cell(_,_,5) :- true_step(24).
next_cell(B,_,8) :- true_cell(B,3,8).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(21).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(D,B,5).
next_cell(_,2,8) :- true_step(42).
next_cell(_,1,1) :- true_step(32).
next_cell(B,C,6) :- does_move(robot,C,1), succ(C,B).
next_cell(B,C,D) :- does_move(robot,B,D), true_cell(B,C,D), true_cell(B,D,4).
next_cell(_,_,5) :- does_move(robot,2,1).
next_cell(_,3,6) :- true_step(23).
next_cell(B,C,D) :- true_cell(B,3,2), true_cell(B,C,D).
next_cell(_,_,7) :- true_step(15).
next_cell(B,C,D) :- true_cell(C,D,B), true_step(18).
next_cell(B,_,_) :- does_move(robot,B,E), true_cell(3,E,6).
next_cell(_,_,8) :- true_step(29).
next_cell(_,_,4) :- true_step(9).
next_cell(B,C,_) :- true_step(19), succ(B,C).
% next_step/1: 100 of 4737 positives and 300 of 248087 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), successor(C,B).
