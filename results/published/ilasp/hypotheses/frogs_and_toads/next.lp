% next_cell/3: 8 of 59520 positives and 100 of 222720 negatives, seed 0, bias level 0
next_cell(2,7,toad).
next_cell(4,2,frog).
next_cell(V0,V1,V2) :- true_cell(V0,V1,V2), true_cell(V1,V0,V2).
% next_correctFrogs/1: 8 of 1920 positives and 100 of 222720 negatives, seed 0, bias level 0
next_correctFrogs(V0) :- true_correctFrogs(V0).
% next_correctToads/1: 8 of 1920 positives and 100 of 222720 negatives, seed 0, bias level 0
next_correctToads(V0) :- true_correctToads(V0).
% next_step/1: 8 of 1920 positives and 100 of 222720 negatives, seed 0, bias level 0
next_step(70) :- true_step(69).
next_step(77) :- true_step(76).
next_step(56) :- true_step(55).
next_step(V0) :- does_jump(player,V1,2,V0,4).
next_step(V0) :- does_jump(player,5,V0,5,2).
