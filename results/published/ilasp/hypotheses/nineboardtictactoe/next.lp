% next_control/1: 8 of 1964 positives and 100 of 1964 negatives, seed 0, bias level 0
next_control(V0) :- not true_control(V0), type_agent(V0).
% next_currentboard/2: 8 of 1902 positives and 100 of 15774 negatives, seed 0, bias level 2
next_currentboard(V0,V1) :- does_play(V2,V3,V4,V0,V1,V5).
% next_mark/5: 12 of 33961 positives and 100 of 284207 negatives, seed 0, bias level 0
next_mark(V0,V1,V2,V3,V4) :- true_mark(V0,V1,V2,V3,V4).
next_mark(V0,V1,V2,V3,V4) :- does_play(V5,V0,V1,V2,V3,V4).
