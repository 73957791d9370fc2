goal(A,100) :- type_agent(A), true_choice(level9,c3).
goal(A,88) :- type_agent(A), true_choice(level7,c3).
goal(A,44) :- type_agent(A), true_choice(level3,c3), true_choice(_,c4).
goal(A,55) :- type_agent(A), true_choice(level2,c2), true_choice(_,c4).
goal(A,22) :- type_agent(A), true_choice(level2,c1), true_choice(level1,c4).
goal(A,B) :- type_agent(A), true_choice(_,generic), true_s__prev_2d_goal(B).
goal(A,11) :- type_agent(A), true_choice(_,c3), not true_choice(level2,_).
goal(A,B) :- type_agent(A), true_s__prev_2d_goal(B), not exception, not exception_2(B).
exception :- true_choice(A,c3), succ(A,B), A != level6, A != level5, not true_choice(B,c1).
exception_2(0) :- true_choice(_,c1), not true_choice(level3,_).
