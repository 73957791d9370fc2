goal(A,B) :- type_agent(A), type_score(B), not exception(B), not exception_2(A).
goal(A,0) :- type_agent(A), true_guessed(player1,31), true_guessed(_,B), guessableNumber(C), times2(C,D), times3(B,C), B != 33, not true_guessed(A,B), not times3(D,_).
goal(A,0) :- true_guessed(A,B), not true_guessed(player1,75), not true_guessed(player1,0), not true_guessed(_,56), not succ_3_times(_,B).
goal(A,0) :- true_guessed(A,B), true_guessed(_,94), true_guessed(_,C), succ_10_times(B,C).
goal(A,0) :- true_guessed(A,B), true_guessed(_,90), times2_5_times(_,B), not condition(_).
goal(A,0) :- true_guessed(A,B), true_guessed(_,88), times2_5_times(B,_), not condition(_).
goal(A,0) :- true_guessed(A,B), true_guessed(_,87), true_guessed(_,C), succ_10_times(B,C).
goal(A,100) :- true_guessed(A,B), true_guessed(_,87), true_guessed(_,C), succ_10_times(C,B).
goal(A,100) :- true_guessed(A,B), true_guessed(_,82), times2_5_times(_,B), not condition(_).
goal(A,0) :- true_guessed(A,B), true_guessed(_,70), true_guessed(_,C), succ_10_times(B,C).
goal(A,0) :- true_guessed(A,B), true_guessed(_,66), true_guessed(_,C), succ_10_times(C,B).
goal(A,0) :- true_guessed(A,B), true_guessed(_,64), true_guessed(_,C), succ_10_times(B,C).
goal(A,0) :- true_guessed(A,B), true_guessed(_,63), true_guessed(_,C), succ_10_times(B,C).
goal(A,0) :- true_guessed(A,B), true_guessed(_,61), times2_5_times(_,B), not condition(_).
goal(A,100) :- true_guessed(A,B), true_guessed(_,58), times2_5_times(_,B), not condition(_).
goal(A,0) :- true_guessed(A,B), true_guessed(_,56), true_guessed(_,C), succ_10_times(B,C).
goal(A,0) :- true_guessed(A,B), true_guessed(_,55), true_guessed(_,C), succ_10_times(B,C).
goal(A,100) :- true_guessed(A,B), true_guessed(_,47), true_guessed(_,C), succ_10_times(B,C).
goal(A,0) :- true_guessed(A,B), true_guessed(_,47), true_guessed(_,C), succ_10_times(C,B).
goal(A,0) :- true_guessed(A,B), true_guessed(_,37), true_guessed(_,C), succ_10_times(B,C).
goal(A,0) :- true_guessed(A,B), true_guessed(_,34), not times2_4_times(B,_), not exception_3(A).
goal(A,0) :- true_guessed(A,B), true_guessed(_,34), true_guessed(_,C), lte(D,C), succ(D,E), times3(B,E), B != 18, not times2_3_times(C,_).
goal(A,0) :- true_guessed(A,B), true_guessed(C,34), true_guessed(_,D), times2_4_times(D,_), C != A, not times2_4_times(B,_).
goal(A,0) :- true_guessed(A,B), true_guessed(_,34), true_guessed(_,C), succ_10_times(C,B).
goal(A,100) :- true_guessed(A,B), true_guessed(_,33), true_guessed(_,C), succ_10_times(B,C).
goal(A,100) :- true_guessed(A,B), true_guessed(_,30), true_guessed(_,C), succ_10_times(C,B).
goal(A,0) :- true_guessed(A,B), true_guessed(_,29), times2_5_times(_,B), not condition(_).
goal(A,0) :- true_guessed(A,B), true_guessed(_,28), true_guessed(_,C), succ_10_times(C,B).
goal(A,0) :- true_guessed(A,B), true_guessed(_,27), times2_5_times(B,_), not condition(_).
goal(A,100) :- true_guessed(A,B), true_guessed(_,25), true_guessed(_,C), succ_10_times(B,C).
goal(A,100) :- true_guessed(A,B), true_guessed(_,22), true_guessed(_,C), succ_10_times(B,C).
goal(A,0) :- true_guessed(A,B), true_guessed(_,20), true_guessed(_,C), lte(C,D), succ(E,D), times3(E,B), B != 18, not times2_3_times(_,C).
goal(A,0) :- true_guessed(A,B), true_guessed(_,19), true_guessed(_,C), lte(C,D), succ(E,D), times3(E,B), B != 18, not times2_3_times(_,C).
goal(A,0) :- true_guessed(A,B), true_guessed(_,15), true_guessed(_,C), succ_10_times(B,C).
goal(A,0) :- true_guessed(A,B), true_guessed(_,15), times2_5_times(B,_), not condition(_).
goal(A,0) :- true_guessed(A,B), true_guessed(_,13), true_guessed(_,C), succ_10_times(B,C).
goal(A,0) :- true_guessed(A,B), true_guessed(_,12), true_guessed(_,C), succ_10_times(B,C).
goal(A,100) :- true_guessed(A,B), true_guessed(_,11), times2_5_times(_,B), not condition(_).
goal(A,0) :- true_guessed(A,B), true_guessed(_,9), true_guessed(_,C), succ_10_times(B,C).
goal(A,100) :- true_guessed(A,B), true_guessed(_,5), true_guessed(_,C), succ_10_times(C,B).
goal(A,0) :- true_guessed(A,B), true_guessed(_,4), not true_guessed(player2,B), not condition(_), not condition_2(player2).
goal(A,100) :- true_guessed(A,B), true_guessed(_,2), times2_5_times(_,B), not condition(_).
goal(A,0) :- true_guessed(A,B), true_guessed(_,0), times2_5_times(_,B), not condition(_).
goal(A,0) :- true_guessed(A,B), true_guessed(_,C), true_guessed(_,D), lt(C,B), lt(D,C), times3(B,E), not times3(E,_).
goal(A,B) :- true_guessed(A,C), true_guessed(_,D), lt(D,C), lte(B,D), succ(E,F), succ_8_times(E,D), not times2_3_times(C,_), not times2_4_times(F,_).
goal(A,B) :- true_guessed(A,C), true_guessed(_,D), lt(D,C), lte(B,D), times3(C,E), not times2(E,_), not times2_4_times(D,_).
goal(A,0) :- true_guessed(A,B), true_guessed(_,C), lt(C,B), times3(C,D), not times3(D,_).
goal(A,0) :- true_guessed(A,B), true_guessed(_,C), times2_5_times(B,_), succ_5_times(B,C).
goal(A,0) :- true_guessed(A,B), times2(C,_), times2(D,B), times2_5_times(B,C), B != 6, not true_guessed(player1,75), not true_guessed(_,D).
goal(A,0) :- true_guessed(A,B), times2(C,_), times2_5_times(B,C), A != player1, B != 6, not true_guessed(player1,75), not true_guessed(player1,0), not true_guessed(_,59), not true_guessed(_,39).
goal(A,0) :- true_guessed(A,B), times2(C,_), times2_5_times(B,C), A != player1, not true_guessed(player2,B), not true_guessed(player1,75), not true_guessed(player1,0), not true_guessed(_,56), not true_guessed(_,39).
goal(A,0) :- true_guessed(A,B), times2(_,C), times2_5_times(C,B), A != player1, not true_guessed(player2,B), not true_guessed(player1,75), not true_guessed(player1,0), not true_guessed(_,56), not true_guessed(_,39).
goal(A,100) :- true_guessed(A,B), lt(100,C), succ(D,C), succ(B,_), times2_2_times(_,D), times2_3_times(B,D).
exception(100).
exception_2(A) :- true_guessed(A,B), true_guessed(_,C), lt(B,C).
succ_3_times(A,B) :- succ(A,C), succ(C,D), succ(D,B).
succ_10_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,F), succ(F,G), succ(G,H), succ(H,I), succ(I,J), succ(J,K), succ(K,B).
times2_5_times(A,B) :- times2(A,C), times2(C,D), times2(D,E), times2(E,F), times2(F,B).
condition(A) :- true_guessed(A,B), times2(C,_), times2_5_times(B,C), A != player1, B != 6, not true_guessed(player1,75), not true_guessed(player1,0), not true_guessed(_,59), not true_guessed(_,39).
times2_4_times(A,B) :- times2(A,C), times2(C,D), times2(D,E), times2(E,B).
times2_3_times(A,B) :- times2(A,C), times2(C,D), times2(D,B).
exception_3(A) :- type_agent(A), true_guessed(_,B), not true_guessed(A,44), not times2_3_times(B,_).
condition_2(A) :- true_guessed(A,B), true_guessed(_,C), true_guessed(_,D), lt(C,B), lt(D,C), times3(B,E), not times3(E,_).
succ_8_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,F), succ(F,G), succ(G,H), succ(H,I), succ(I,B).
succ_5_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,F), succ(F,B).
times2_2_times(A,B) :- times2(A,C), times2(C,B).
