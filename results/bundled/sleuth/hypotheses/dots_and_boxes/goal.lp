goal(A,B) :- true_box(_,_,_), true_score(A,B).
goal(A,50) :- type_agent(A), true_score(red,B), true_score(blue,B).
goal(A,100) :- true_score(A,B), true_score(_,C), less(C,B).
goal(A,0) :- type_agent(A), true_score(B,C), less(_,C), not true_score(A,4), not true_score(A,3), not true_score(A,C), not true_score(B,1).
