% next_at/3: 8 of 2884 positives and 100 of 38316 negatives, seed 0, bias level 0
next_at(V0,V1,V2) :- true_at(V0,V1,V2).
% next_open/2: 8 of 402 positives and 100 of 7838 negatives, seed 0, bias level 1
next_open(V0,V1) :- succ(V1,V2), true_open(V0,V2).
% next_switch/3: 8 of 412 positives and 100 of 40788 negatives, seed 0, bias level 0
next_switch(3,2,d1).
% next_target/2: 8 of 412 positives and 100 of 9888 negatives, seed 0, bias level 0
next_target(5,1).
