% next_at/3: 150 of 2884 positives and 1000 of 38316 negatives, seed 0, bias level 0
next_at(V1,V2,V3) :- V1 = 4, true_at(V1,V2,V3).
next_at(V1,V2,V3) :- true_at(V1,V2,V3), true_target(V1,_).
next_at(V1,V2,V3) :- succ(V4,V2), true_at(V4,V2,V3), true_switch(V4,V1,_).
next_at(V1,V2,V3) :- true_at(V5,V2,V3), true_at(V2,V5,V4), true_switch(V1,V5,V4).
next_at(V1,V2,V3) :- is_box(V3), true_at(V1,V2,V3), true_switch(_,V2,_).
next_at(V1,V2,V3) :- true_switch(V5,V2,V4), true_at(V1,V5,V3), true_open(V4,V5).
next_at(V1,V2,V3) :- is_box(V3), true_at(V1,V2,V3), true_switch(V2,_,_).
next_at(V1,V2,V3) :- true_at(V1,V2,V3), does(_,V5), V5 = noop.
next_at(V1,V2,V3) :- is_box(V3), true_at(V1,V2,V3), succ(_,V1).
% next_open/2: 150 of 402 positives and 1000 of 7838 negatives, seed 0, bias level 1
next_open(V1,V2) :- succ(V2,V3), true_open(V1,V3).
next_open(V1,V2) :- V2 = 5, true_switch(V3,V4,V1), true_at(V3,V4,_).
% next_switch/3: 150 of 412 positives and 1000 of 40788 negatives, seed 0, bias level 0
next_switch(V1,V2,V3) :- true_switch(V1,V2,V3).
% next_target/2: 150 of 412 positives and 1000 of 9888 negatives, seed 0, bias level 0
next_target(V1,V2) :- true_target(V1,V2).
