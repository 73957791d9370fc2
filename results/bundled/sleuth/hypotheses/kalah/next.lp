next_control(A) :- does(A,_), does_sow(_,B), B != s2, B != n2, not true_seeds(B,8), not true_seeds(B,1), not first_house(B).
next_control(A) :- does(A,_), does_sow(_,B), true_seeds(B,8), not does_sow(_,s3), not does_sow(_,n3).
next_control(A) :- does(A,_), does_sow(_,B), true_seeds(B,1), not does_sow(_,s3), not does_sow(_,n3).
next_control(A) :- does(A,_), does_sow(_,B), true_seeds(B,C), succ_3_times(D,C), not first_house(B), not succ_5_times(_,D).
next_control(A) :- does(A,_), does_sow(_,B), first_house(B), not true_seeds(B,10), not true_seeds(B,3).
next_control(north) :- does_sow(_,s2), not true_seeds(s2,2), not true_seeds(_,9).
next_control(south) :- does_sow(_,n2), not true_seeds(n2,2), not true_seeds(_,9).
next_control(A) :- true_control(A), not changes.
next_seeds(A,B) :- does(C,_), does_sow(_,D), true_seeds(A,B), true_seeds(D,2), house(C,A), not first_house(A).
next_seeds(A,B) :- does(C,_), true_seeds(A,B), house(C,A), changes_2(_), not next_control(C).
next_seeds(A,B) :- does(C,_), true_seeds(A,B), store(C,A).
next_seeds(A,0) :- does_sow(_,A), true_seeds(A,B), not succ_5_times(_,B).
next_seeds(A,B) :- does_sow(C,D), does_sow(E,F), true_seeds(A,G), true_seeds(D,H), follows(C,A,I), follows(E,J,I), opposite(J,K), succ(G,B), succ_2_times(_,L), succ_4_times(L,H), D != A, I != D, F != K, not true_seeds(K,0), not follows(E,D,J), not succ_5_times(_,L).
next_seeds(A,B) :- does_sow(C,D), does_sow(E,F), true_seeds(A,G), true_seeds(D,H), follows(C,A,I), follows(E,J,I), opposite(J,K), succ(G,B), succ_4_times(L,H), D != A, I != D, F != K, not follows(E,D,J), not follows(E,I,D), not succ_5_times(_,L), not condition(_).
next_seeds(A,B) :- does_sow(C,D), does_sow(E,F), true_seeds(A,G), true_seeds(D,H), follows(C,A,I), follows(E,J,I), opposite(J,K), succ(G,B), succ_4_times(L,H), D != A, I != D, F != K, not follows(E,I,D), not succ_5_times(_,L), not condition(_), not condition_2(_).
next_seeds(A,B) :- does_sow(C,D), does_sow(E,F), true_seeds(A,G), true_seeds(D,H), follows(C,A,I), follows(E,J,I), opposite(J,K), succ(G,B), succ_4_times(L,H), D != A, I != D, not true_seeds(F,7), not true_seeds(K,0), not follows(E,D,J), not follows(E,I,D), not succ_5_times(_,L).
next_seeds(A,B) :- does_sow(C,D), true_seeds(A,B), true_seeds(D,2), first_house(E), opposite(D,E), not does_sow(_,A), not follows(C,D,A), not opposite(A,D).
next_seeds(A,B) :- does_sow(C,D), true_seeds(A,B), true_seeds(D,1), D != A, not follows(_,D,A), not true_seeds_by_house(C,0).
next_seeds(s3,A) :- does_sow(B,C), true_seeds(s3,A), true_seeds(C,1), not does_sow(_,s3), not follows(B,C,s3).
next_seeds(n3,A) :- does_sow(B,C), true_seeds(n3,A), true_seeds(C,1), not does_sow(_,n3), not follows(B,C,n3).
next_seeds(A,B) :- does_sow(C,D), true_seeds(A,B), true_seeds(D,1), first_house(E), opposite(D,E), not does_sow(_,A), not follows(C,D,A), not opposite(A,D).
next_seeds(A,B) :- does_sow(_,C), true_seeds(A,B), true_seeds(C,1), opposite(A,D), C != A, not true_seeds(D,0), not follows(_,C,A).
next_seeds(A,B) :- does_sow(C,D), true_seeds(A,E), true_seeds(D,4), follows(C,A,F), succ(E,B), D != A, F != D, not follows(_,F,D).
next_seeds(A,B) :- does_sow(C,D), true_seeds(A,E), true_seeds(D,1), follows(C,D,A), succ(E,B), sum(1,_,E).
next_seeds(A,B) :- does_sow(_,C), true_seeds(A,D), true_seeds(C,E), follows(_,C,A), succ(D,B), not true_seeds(C,1), not succ_5_times(_,E).
next_seeds(A,0) :- does_sow(B,C), true_seeds(C,1), true_seeds(D,0), opposite_2_times(A,D), not follows(B,C,D).
next_seeds(A,B) :- true_seeds(A,B), follows(_,A,C), condition_3(C).
next_seeds(A,B) :- true_seeds(A,C), succ(B,D), succ(C,E), not does_sow(_,A), not sum(D,_,C), not succ_closure(E,B).
succ_3_times(A,B) :- succ(A,C), succ(C,D), succ(D,B).
succ_5_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,F), succ(F,B).
changes :- does(_,_), does_sow(_,A), A != s2, A != n2, not true_seeds(A,8), not true_seeds(A,1), not first_house(A).
changes :- does(_,_), does_sow(_,A), true_seeds(A,B), succ_3_times(C,B), not first_house(A), not succ_5_times(_,C).
changes :- does(_,_), does_sow(_,A), true_seeds(A,1), not does_sow(_,s3), not does_sow(_,n3).
changes :- does(_,_), does_sow(_,A), true_seeds(A,8), not does_sow(_,s3), not does_sow(_,n3).
changes :- does(_,_), does_sow(_,A), first_house(A), not true_seeds(A,10), not true_seeds(A,3).
changes :- does_sow(_,s2), not true_seeds(s2,2), not true_seeds(_,9).
changes :- does_sow(_,n2), not true_seeds(n2,2), not true_seeds(_,9).
changes_2(A) :- does_sow(_,B), true_seeds(C,D), true_seeds(B,E), follows(_,B,C), succ(D,A), not true_seeds(B,1), not succ_5_times(_,E).
changes_2(0) :- does_sow(_,A), true_seeds(A,B), not succ_5_times(_,B).
succ_2_times(A,B) :- succ(A,C), succ(C,B).
succ_4_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,B).
condition(A) :- does(A,_), does_sow(_,B), B != s2, B != n2, not true_seeds(B,8), not true_seeds(B,1), not first_house(B).
condition_2(A) :- does(A,_), does_sow(_,B), true_seeds(B,8), not does_sow(_,s3), not does_sow(_,n3).
true_seeds_by_house(A,B) :- true_seeds(C,B), house(A,C).
opposite_2_times(A,B) :- opposite(A,C), opposite(C,B).
condition_3(A) :- does_sow(_,A), true_seeds(A,B), not succ_5_times(_,B).
succ_closure(A,B) :- succ(A,B).
succ_closure(A,B) :- succ(A,C), succ_closure(C,B).
