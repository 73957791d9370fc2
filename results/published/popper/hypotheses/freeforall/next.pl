% next_capture/2: 150 of 3818 positives and 1000 of 145084 negatives, seed 0, bias level 0
next_capture(V1,V2) :- V1 = blue, true_capture(V1,V2), scoremap(_,V2).
next_capture(V1,V2) :- true_capture(V1,V2), rotation(V1,V3), true_control(V3).
next_capture(V1,V2) :- true_capture(V1,V2), V1 = red, add(_,_,V2).
next_capture(V1,V2) :- true_capture(V1,V2), captureadd(V2,V3), true_capture(_,V3).
next_capture(V1,V2) :- true_capture(V1,V2), V3 = 4, true_capture(_,V3).
next_capture(V1,V2) :- true_step(V3), add(V2,V4,V3), true_cell(V4,V3,V1).
next_capture(V1,V2) :- true_capture(V1,V2), captureadd(V2,V3), true_cell(V3,V2,_).
next_capture(V1,V2) :- true_capture(V1,V2), captureadd(V3,V2), true_cell(V3,V2,_).
next_capture(V1,V2) :- true_capture(V1,V2), true_step(V3), onboard(V3,_).
next_capture(V1,V2) :- spawns(V4,V3,V1), add(V4,V3,V2), true_capture(V1,V3).
next_capture(V1,V2) :- true_capture(V1,V2), captureadd(V3,V2), true_cell(V3,_,V1).
% next_control/1: 150 of 1909 positives and 1000 of 1909 negatives, seed 0, bias level 1
next_control(V1) :- type_agent(V1), \+ true_control(V1).
% next_step/1: 150 of 1847 positives and 1000 of 72604 negatives, seed 0, bias level 0
next_step(V1) :- stepcount(V2,V1), true_step(V2).
