% next_captures/1: 60 of 732 positives and 200 of 34818 negatives, seed 0, bias level 0
next_captures(B) :- does_move(_,D,D,_,_), true_captures(G), succ(G,B).
next_captures(B) :- add2col(C,D), does_move(_,_,C,_,D), true_captures(B).
next_captures(B) :- does_move(_,D,D,E,_), true_captures(B), true_cell(B,E,_).
next_captures(B) :- add1col(B,_), true_captures(B).
next_captures(B) :- add2col(_,B), true_captures(2).
next_captures(B) :- B = 8, true_captures(7).
next_captures(B) :- B = 9, true_captures(8).
next_captures(B) :- add1col(_,D), does_move(_,_,G,G,D), true_captures(B).
next_captures(B) :- true_captures(B), B = 8.
next_captures(B) :- true_captures(B), true_step(14).
next_captures(B) :- add2row(_,B), true_step(9).
next_captures(B) :- true_captures(C), true_step(10), succ(C,B).
next_captures(B) :- true_captures(B), true_step(12).
next_captures(B) :- B = 10, true_captures(9).
next_captures(B) :- true_captures(B), true_cell(B,C,pawn), add1row(C,B).
% next_cell/3: 60 of 10980 positives and 200 of 48270 negatives, seed 0, bias level 0
next_cell(B,C,D) :- does_move(robot,3,3,2,1), true_cell(B,C,D).
next_cell(B,C,D) :- true_cell(B,C,D), true_cell(B,B,blank).
next_cell(B,C,D) :- does_move(_,_,_,C,2), true_cell(B,C,D).
next_cell(B,C,D) :- does_move(_,F,B,B,C), true_cell(F,B,D).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(14).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(B).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(12).
next_cell(B,C,D) :- does_move(_,B,_,_,C), true_cell(B,C,D).
next_cell(B,C,D) :- does_move(_,C,F,B,C), true_cell(C,F,D).
% next_step/1: 60 of 732 positives and 200 of 34818 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
