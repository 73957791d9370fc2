% next_cell/3: 60 of 59520 positives and 200 of 222720 negatives, seed 0, bias level 0
next_cell(B,C,D) :- does_move(_,_,_,B,4), true_cell(B,C,D), true_cell(C,B,frog).
next_cell(B,C,D) :- B = 4, true_cell(B,C,D), D = frog.
next_cell(B,C,D) :- true_cell(B,C,D), true_correctToads(E), succ(E,B).
next_cell(B,C,D) :- does_jump(_,_,B,_,6), true_cell(B,C,D).
next_cell(B,C,D) :- C = 1, true_cell(B,C,D).
next_cell(B,C,D) :- B = 3, true_cell(B,C,D).
next_cell(B,C,_) :- does_move(_,F,_,F,6), true_cell(B,C,toad), succ(F,C).
next_cell(B,C,D) :- does_move(_,F,_,F,_), true_cell(B,C,D), succ(F,B).
next_cell(B,C,D) :- C = 2, true_cell(B,C,D), true_correctFrogs(0).
next_cell(B,C,D) :- does_jump(_,_,G,_,6), true_cell(B,C,D), succ(C,G).
next_cell(_,C,D) :- true_cell(C,C,D), true_correctToads(1).
next_cell(B,C,D) :- D = floor, does_move(_,B,C,B,_).
next_cell(_,C,_) :- does_move(_,_,C,_,4), true_correctFrogs(0).
next_cell(B,C,D) :- D = floor, does_move(_,B,C,_,C).
next_cell(B,C,D) :- D = floor, does_jump(_,B,C,_,C).
next_cell(B,C,D) :- D = toad, true_cell(B,C,floor), true_correctToads(0).
% next_correctFrogs/1: 60 of 1920 positives and 200 of 222720 negatives, seed 0, bias level 0
next_correctFrogs(B) :- true_correctFrogs(B).
% next_correctToads/1: 60 of 1920 positives and 200 of 222720 negatives, seed 0, bias level 0
next_correctToads(B) :- true_correctToads(B).
% next_step/1: 60 of 1920 positives and 200 of 222720 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), succ(C,B).
