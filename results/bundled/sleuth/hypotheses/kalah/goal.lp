goal(A,0) :- true_control(south), true_seeds(north_store,4), true_seeds(n1,B), true_seeds(C,6), true_seeds(D,B), input_sow(A,D), opposite(D,C).
goal(A,0) :- true_control(south), true_seeds(n3,1), true_seeds(B,6), first_house(C), input_sow(A,C), opposite(C,B).
goal(A,0) :- true_control(south), true_seeds(n1,2), true_seeds(B,6), true_seeds(C,2), input_sow(A,C), opposite(C,B).
goal(A,100) :- true_control(A), true_seeds(B,0), true_seeds(C,D), true_seeds(E,D), first_house(C), input_sow(A,C), opposite(E,B), succ(F,D), true_seeds_by_house(A,9), not true_seeds_by_house(A,F).
goal(south,100) :- true_seeds(A,12), true_seeds(B,1), true_seeds(C,1), house(south,C), store(south,A), not opposite(B,C), not condition(south).
goal(north,100) :- true_seeds(A,12), true_seeds(B,1), true_seeds(C,1), house(north,C), store(north,A), not opposite(B,C), not condition(north).
goal(south,100) :- true_seeds(A,11), true_seeds(B,2), true_seeds(C,2), house(south,C), store(south,A), not opposite(B,C), not condition(south).
goal(north,100) :- true_seeds(A,11), true_seeds(B,2), true_seeds(C,0), house(north,B), store(north,A), not opposite(C,B), not condition(north).
goal(south,100) :- true_seeds(A,10), true_seeds(B,3), true_seeds(C,0), house(south,B), store(south,A), not opposite(B,C), not condition(south).
goal(north,100) :- true_seeds(A,10), true_seeds(B,3), true_seeds(C,0), house(north,B), store(north,A), not opposite(C,B), not condition(north).
goal(A,B) :- true_seeds(C,9), true_seeds(D,1), house(A,D), store(A,C), true_seeds_by_house(A,B), not true_seeds_by_house(A,3), not condition_2, not condition(A).
goal(A,50) :- type_agent(A), true_seeds(B,9), store(C,B), true_seeds_by_house(C,2), true_seeds_by_house(C,1), true_seeds_by_house(C,0).
goal(A,B) :- true_seeds(C,8), true_seeds(D,1), house(A,D), store(A,C), true_seeds_by_house(A,B), not condition_3, not condition(A).
goal(A,50) :- type_agent(A), true_seeds(B,8), store(C,B), true_seeds_by_house(C,3), true_seeds_by_house(C,1), true_seeds_by_house(C,0).
goal(A,B) :- true_seeds(C,7), true_seeds(D,1), house(A,D), store(A,C), true_seeds_by_house(A,B), not condition_3, not condition(A).
goal(A,B) :- true_seeds(C,7), true_seeds(D,0), house(A,D), store(A,C), true_seeds_by_house(A,B), not true_seeds_by_house(A,3), not condition(A).
goal(A,B) :- true_seeds(C,6), true_seeds(D,2), house(A,D), store(A,C), true_seeds_by_house(A,B), not condition_3, not condition(A).
goal(A,B) :- true_seeds(C,6), true_seeds(D,1), house(A,D), store(A,C), true_seeds_by_house(A,B), not condition_3, not condition(A).
goal(A,B) :- true_seeds(C,6), true_seeds(D,0), house(A,D), store(A,C), true_seeds_by_house(A,B), not true_seeds_by_house(A,3), not condition(A).
goal(A,50) :- type_agent(A), true_seeds(B,6), store(C,B), true_seeds_by_house(C,5), true_seeds_by_house(C,1), true_seeds_by_house(C,0).
goal(A,50) :- type_agent(A), true_seeds(B,6), store(C,B), true_seeds_by_house(C,4), true_seeds_by_house(C,2), true_seeds_by_house(C,0).
goal(A,0) :- true_seeds(B,5), true_seeds(_,5), store(A,B), not true_control(A), not true_seeds(s2,9), not true_seeds(north_store,5), not true_seeds(north_store,4), not true_seeds(_,8), not true_seeds(_,7), not true_seeds(_,6).
goal(south,0) :- true_seeds(A,5), true_seeds(B,2), true_seeds(C,1), house(south,C), store(south,A), not opposite(B,C), not condition(south).
goal(south,A) :- true_seeds(B,5), true_seeds(C,1), true_seeds(D,A), follows(_,C,D), house(south,C), store(south,B), not true_seeds(_,7), not true_seeds(_,6).
goal(A,B) :- true_seeds(C,5), true_seeds(D,1), true_seeds(_,B), house(A,D), store(A,C), not true_control(A), not true_seeds(n1,2), not true_seeds(_,6), not true_seeds_by_house(A,7).
goal(A,B) :- true_seeds(C,5), true_seeds(D,1), true_seeds(_,B), house(A,D), store(A,C), not true_seeds(n1,2), not true_seeds(_,7), not true_seeds(_,6), not exception(A), not exception_2(B), not exception_3.
goal(south,0) :- true_seeds(A,5), true_seeds(B,1), follows(_,B,C), house(south,B), store(south,A), not true_seeds(C,3), not condition(south).
goal(south,0) :- true_seeds(A,4), true_seeds(B,1), true_seeds(C,1), house(south,C), store(south,A), not opposite(B,C), not condition(south).
goal(north,0) :- true_seeds(A,4), true_seeds(B,1), true_seeds(C,1), house(north,C), store(north,A), not opposite(B,C), not condition(north).
goal(A,0) :- true_seeds(B,4), true_seeds(_,1), store(A,B), not true_control(A), not true_seeds(s2,9), not true_seeds(north_store,5), not true_seeds(north_store,4), not true_seeds(_,8), not true_seeds(_,7), not true_seeds(_,6).
goal(A,B) :- true_seeds(C,1), true_seeds(D,B), true_seeds(E,B), true_seeds(F,G), house(A,C), house(A,E), input_sow(A,D), store(A,F), sum(G,G,H), succ_4_times(H,_), E != D.
goal(A,B) :- true_seeds(C,B), true_seeds(D,E), input_sow(A,C), store(A,D), succ(F,E), not succ_5_times(_,F), not condition(A).
goal(A,0) :- true_seeds(B,C), store(A,D), not true_seeds(D,C), not house(A,B), not sum(C,C,_).
goal(A,100) :- opponent(B,A), condition_4(B).
goal(A,100) :- condition(A).
goal(A,0) :- true_control(_), true_seeds(B,C), true_seeds(D,E), role(F), store(A,D), succ_closure(E,C), not store(F,B), not condition(A).
true_seeds_by_house(A,B) :- true_seeds(C,B), house(A,C).
succ_4_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,B).
condition(A) :- true_seeds(B,C), house(A,B), succ_4_times(_,C).
condition_2 :- true_seeds(A,9), store(B,A), true_seeds_by_house(B,2), true_seeds_by_house(B,1), true_seeds_by_house(B,0).
condition_3 :- true_seeds(A,8), store(B,A), true_seeds_by_house(B,3), true_seeds_by_house(B,1), true_seeds_by_house(B,0).
exception(north).
exception(A) :- type_agent(A), true_seeds(north_store,5), true_seeds(n1,B), role(C), not true_seeds(n3,B), not true_seeds(n1,0), not true_seeds_by_house(A,2), not true_seeds_by_house(C,0).
exception_2(A) :- true_seeds(n3,A), not true_seeds(n1,5), not true_seeds(_,3).
exception_2(A) :- true_seeds(n1,A), true_seeds(B,4), store(_,B), not true_seeds(_,11), not true_seeds(_,9).
exception_3 :- condition_3.
succ_5_times(A,B) :- succ(A,C), succ(C,D), succ(D,E), succ(E,F), succ(F,B).
condition_4(A) :- true_seeds(B,C), store(A,D), not true_seeds(D,C), not house(A,B), not sum(C,C,_).
succ_closure(A,B) :- succ(A,B).
succ_closure(A,B) :- succ(A,C), succ_closure(C,B).
