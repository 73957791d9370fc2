% next_captures/1: 100 of 732 positives and 300 of 34818 negatives, seed 0, bias level 0
next_captures(6) :- true_step(13).
next_captures(B) :- true_captures(B), true_step(14).
next_captures(B) :- does_move(robot,5,1,_,B).
next_captures(B) :- true_step(B), col(B).
next_captures(4) :- true_step(6).
next_captures(8) :- true_captures(7).
next_captures(9) :- true_captures(8).
next_captures(10) :- true_captures(10).
next_captures(1) :- true_step(4).
next_captures(11) :- true_captures(10).
next_captures(7) :- true_step(13).
next_captures(6) :- true_captures(6).
next_captures(8) :- true_cell(_,3,knight).
% next_cell/3: 100 of 10980 positives and 375 of 48270 negatives, seed 0, bias level 2
next_cell(4,B,_) :- does_move(robot,B,_,2,1).
next_cell(3,3,pawn) :- true_step(9).
next_cell(B,C,_) :- true_step(10), add1col(C,B).
next_cell(B,C,D) :- does_move(robot,B,_,C,1), true_cell(B,C,D).
next_cell(B,C,D) :- true_captures(2), true_cell(B,C,D).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(C,B,D), add1col(C,B).
next_cell(B,C,knight) :- does_move(robot,_,_,B,C).
next_cell(B,C,D) :- does_move(robot,C,B,5,E), true_cell(C,E,D).
next_cell(5,B,_) :- true_cell(4,B,knight).
next_cell(B,C,pawn) :- does_move(robot,C,1,2,B).
next_cell(5,B,pawn) :- true_cell(B,3,knight).
next_cell(B,C,blank) :- true_cell(B,C,knight).
next_cell(B,C,D) :- does_move(robot,_,C,B,_), true_cell(B,C,D).
next_cell(5,1,B) :- true_cell(4,3,B).
next_cell(4,B,pawn) :- true_cell(3,B,knight).
next_cell(1,1,_) :- true_step(8).
next_cell(B,_,_) :- does_move(robot,1,B,3,1).
next_cell(1,_,blank) :- true_step(5).
next_cell(B,C,D) :- does_move(robot,B,_,_,C), true_cell(B,C,D).
next_cell(B,C,blank) :- does_move(robot,3,3,C,B).
next_cell(5,B,blank) :- true_cell(5,B,blank).
next_cell(B,_,_) :- does_move(robot,3,3,5,B).
next_cell(_,1,pawn) :- true_step(15).
next_cell(_,2,pawn) :- true_step(14).
next_cell(_,2,pawn) :- true_step(10).
next_cell(5,_,pawn) :- true_captures(5).
next_cell(4,_,blank) :- true_step(14).
next_cell(B,C,blank) :- true_captures(5), add2col(B,C).
next_cell(2,B,_) :- true_step(B).
next_cell(_,C,pawn) :- does_move(robot,1,C,_,3).
next_cell(B,3,_) :- does_move(robot,_,B,4,2).
% next_step/1: 100 of 732 positives and 300 of 34818 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
