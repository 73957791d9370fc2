% next_cell/3: 100 of 45950 positives and 300 of 97000 negatives, seed 0, bias level 1
next_cell(B,C,D) :- true_cell(B,C,D), true_step(20).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(17).
next_cell(B,C,_) :- does_move(_,C,B,4,4).
next_cell(1,2,black).
next_cell(_,1,_) :- true_step(16).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(B).
next_cell(1,1,_) :- true_step(24).
next_cell(B,_,D) :- does_move(D,1,_,B,5).
next_cell(B,C,D) :- does_move(D,_,_,B,C).
next_cell(_,2,red) :- true_step(15).
next_cell(B,2,_) :- true_cell(5,B,black).
next_cell(B,C,D) :- does(D,noop), true_cell(B,C,D), true_cell(C,B,D).
next_cell(B,5,black) :- true_step(B).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(5).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(6).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(22).
next_cell(2,1,_) :- true_step(21).
next_cell(_,3,red) :- true_step(8).
next_cell(5,_,_) :- true_step(28).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(14).
next_cell(B,_,D) :- does_move(D,3,B,4,_).
next_cell(_,_,blank) :- true_step(12).
next_cell(2,_,blank) :- true_step(13).
next_cell(B,_,D) :- does_move(D,_,B,2,_).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(25).
next_cell(_,4,red) :- true_step(23).
next_cell(1,_,_) :- true_step(26).
next_cell(B,C,D) :- true_cell(B,C,D), true_step(9).
% next_control/1: 100 of 1906 positives and 300 of 1906 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
% next_score/2: 100 of 3676 positives and 525 of 38256 negatives, seed 0, bias level 3
next_score(B,C) :- does(B,noop), true_score(B,C).
next_score(B,C) :- does_move(B,_,_,_,_), true_score(B,C).
next_score(B,_) :- true_cell(5,1,B), true_score(B,50).
next_score(B,40) :- true_cell(1,2,B), true_step(28).
next_score(_,30) :- true_cell(2,1,red).
next_score(B,40) :- true_cell(5,4,B), true_step(25).
next_score(B,20) :- true_score(B,10), true_step(22).
next_score(B,10) :- true_score(B,0), true_step(27).
next_score(B,50) :- does(red,noop), true_score(B,40).
next_score(B,40) :- true_cell(4,3,B), true_step(29).
% next_step/1: 100 of 1838 positives and 300 of 70590 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
