% legal/2: 8 of 10866 positives and 50 of 2314 negatives, seed 0, bias level 2
legal(black,noop).
legal(black,V0) :- true_at(V1,3,x), succ(1,V1), type_action(V0).
legal(black,V0) :- true_target(3,V1), true_at(4,V1,obj1), type_action(V0).
