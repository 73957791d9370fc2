% goal/2: 150 of 2457 positives and 1001 of 154791 negatives, seed 0, bias level 1
goal(V1,V2) :- V2 = 0, true_control(V1).
goal(_,V2) :- V2 = 0, true_step(V3), imaginary(_,V3).
goal(V1,V2) :- V1 = green, V2 = 0, V4 = 2, true_connected(V4,_,_).
goal(_,V2) :- V2 = 0, V3 = 5, V4 = 8, true_connected(V4,_,V3).
goal(V1,V2) :- V2 = 0, V4 = 3, true_connected(V4,_,V3), true_owner(V3,V1).
goal(_,V2) :- V2 = 0, V4 = 5, V5 = f, true_connected(V4,V5,_).
goal(_,V2) :- V2 = 0, V4 = 1, V3 = 8, true_connected(V4,_,V3).
goal(_,V2) :- V2 = 0, V4 = 8, V5 = a, true_connected(V4,V5,_).
goal(V1,V2) :- V1 = blue, V2 = 0, true_connected(V3,V5,V4), true_connected(V4,V5,V3).
goal(_,V2) :- V2 = 0, V4 = 4, V5 = c, true_connected(V4,V5,_).
goal(_,V2) :- V2 = 0, middle(V5,V4), succ(V4,V3), true_connected(V4,V5,V3).
goal(V1,V2) :- V2 = 0, V4 = 4, true_connected(V4,_,V3), true_owner(V3,V1).
