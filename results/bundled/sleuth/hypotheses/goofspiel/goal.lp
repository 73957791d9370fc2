goal(A,50) :- type_agent(A), true_score(spades,B), true_score(clubs,B).
goal(A,0) :- true_score(A,B), true_score(_,C), less(B,C).
goal(A,100) :- true_score(A,B), true_score(_,C), less(C,B).
