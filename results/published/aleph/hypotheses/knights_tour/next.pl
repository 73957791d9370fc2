% next_cell/3: 60 of 1320 positives and 200 of 13656 negatives, seed 0, bias level 0
next_cell(B,C,D) :- does_move(_,F,G,B,C), true_cell(F,G,D).
next_cell(B,C,D) :- D = hole, true_cell(B,C,_).
% next_moveCount/1: 60 of 208 positives and 256 of 10608 negatives, seed 0, bias level 1
next_moveCount(B) :- B = 4, true_moveCount(3).
next_moveCount(B) :- B = 5, true_moveCount(4).
next_moveCount(B) :- B = 8, true_moveCount(7).
next_moveCount(B) :- B = 7, true_moveCount(6).
next_moveCount(B) :- B = 6, true_moveCount(5).
next_moveCount(B) :- B = 3, true_moveCount(2).
next_moveCount(B) :- B = 2, true_moveCount(1).
next_moveCount(B) :- B = 9, true_moveCount(8).
next_moveCount(B) :- B = 12, true_cell(1,3,hole).
next_moveCount(B) :- B = 10, true_moveCount(9).
next_moveCount(B) :- B = 11, true_moveCount(10).
