% next_control/1: 60 of 1964 positives and 200 of 1964 negatives, seed 0, bias level 1
next_control(B) :- type_agent(B), \+ true_control(B).
% next_currentboard/2: 60 of 1902 positives and 200 of 15774 negatives, seed 0, bias level 0
next_currentboard(B,C) :- does_play(_,_,B,B,C,_).
next_currentboard(B,C) :- does_play(_,B,_,B,C,_).
next_currentboard(B,C) :- does_play(_,_,C,B,C,_).
next_currentboard(B,C) :- does_play(_,C,_,B,C,_).
next_currentboard(B,C) :- does_play(_,E,E,B,C,_).
next_currentboard(B,B) :- does_play(_,_,_,B,B,_).
% next_mark/5: 60 of 33961 positives and 200 of 284207 negatives, seed 0, bias level 1
next_mark(B,C,C,D,E) :- true_mark(B,C,C,D,E).
next_mark(B,C,D,B,E) :- true_mark(B,C,D,B,E).
next_mark(B,C,D,C,E) :- true_mark(B,C,D,C,E).
next_mark(B,C,B,D,E) :- true_mark(B,C,B,D,E).
next_mark(B,B,_,D,E) :- true_currentboard(3,3), true_mark(B,B,D,B,E).
