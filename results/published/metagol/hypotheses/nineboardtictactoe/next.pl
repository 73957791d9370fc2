% next_control/1: 100 of 1964 positives and 300 of 1964 negatives, seed 0, bias level 0
next_control(B) :- type_agent(B), \+ true_control(B).
% next_currentboard/2: 100 of 1902 positives and 300 of 15774 negatives, seed 0, bias level 1
next_currentboard(B,C) :- does_play(_,_,_,B,C,_).
% next_mark/5: 100 of 33961 positives and 300 of 284207 negatives, seed 0, bias level 0
next_mark(B,C,D,E,F) :- true_mark(B,C,D,E,F).
next_mark(B,C,D,E,F) :- does_play(_,B,C,D,E,F).
