goal(A,50) :- type_agent(A), not true_cell(4,4,_), not true_cell(3,_,3), not true_cell(1,_,5), not true_cell(1,_,2), not true_cell(_,1,5), not true_latest(3).
goal(A,50) :- type_agent(A), not true_cell(4,2,3), not true_cell(3,2,_), not true_cell(2,1,3), not true_cell(2,_,2), not true_cell(_,1,5), not true_cell(_,1,1).
goal(A,50) :- type_agent(A), not true_cell(_,_,3).
goal(A,50) :- type_agent(A), true_cell(1,_,_), not true_cell(4,3,2), not true_cell(4,_,5), not true_cell(3,_,1), not true_cell(2,4,_), not true_cell(2,_,5), not true_cell(_,2,2).
goal(A,50) :- type_agent(A), true_cell(1,B,_), true_cell(C,4,D), true_cell(C,4,E), true_cell(_,B,F), true_cell(G,F,E), true_latest(D), index(H), not true_cell(_,H,3), not true_cell(_,F,F), not true_cell(H,4,_), not true_cell(H,_,G), not true_cell_by_sum(D,5), not true_cell_by_sum(G,D).
goal(A,50) :- type_agent(A), true_cell(1,_,_), true_cell(B,4,C), true_cell(B,4,D), true_cell(E,F,D), true_latest(C), in_line(_,_,_,F,G,_), not true_cell(_,G,3), not true_cell(_,F,F), not true_cell(G,4,_), not true_cell(G,_,E), not true_cell_by_sum(C,5), not true_cell_by_sum(E,C).
goal(A,50) :- type_agent(A), true_cell(1,B,_), true_cell(_,4,C), true_cell(D,B,4), true_cell(E,F,_), true_latest(C), in_line(C,D,E,E,_,_), index(G), not true_cell(_,G,3), not true_cell(_,F,F), not true_cell(G,4,_), not true_cell(G,_,E), not true_cell_by_sum(C,5), not true_cell_by_sum(E,C).
goal(A,50) :- type_agent(A), true_cell(1,B,C), true_cell(D,4,E), true_cell(_,B,4), true_latest(E), consecutive(C,3,D), index(F), not true_cell(_,F,3), not true_cell(F,4,_).
goal(A,50) :- type_agent(A), true_cell(B,4,C), true_cell(B,4,D), true_cell(E,F,D), true_latest(C), index(G), not true_cell(_,G,3), not true_cell(_,F,2), not true_cell(G,4,_), not true_cell(G,_,E), not true_latest(G), not true_cell_by_sum(C,5), not true_cell_by_sum_2(2,F).
goal(A,50) :- type_agent(A), true_cell(B,4,C), true_cell(B,4,D), true_cell(E,F,D), true_latest(C), index(G), not true_cell(_,G,3), not true_cell(_,F,F), not true_cell(G,4,_), not true_cell(G,_,E), not true_latest(G), not true_cell_by_sum(C,5), not true_cell_by_sum(E,C), not count_true_cell(5).
goal(A,50) :- type_agent(A), true_cell(B,1,_), true_cell(B,_,C), true_cell(B,D,E), true_latest(E), sum(C,B,_), not true_cell(2,4,5), not true_cell(2,_,4), not true_cell(_,4,1), not true_cell(_,D,5), not true_cell(_,B,4), not true_cell(D,_,3).
goal(A,50) :- type_agent(A), true_cell(B,1,C), true_cell(B,D,E), true_cell(F,D,C), true_latest(C), index(G), sum(E,D,H), sum(E,B,_), not true_cell(2,4,5), not true_cell(2,_,4), not true_cell(_,4,1), not true_cell(_,G,5), not true_cell(_,B,4), not true_cell(G,_,3), not true_cell(G,F,H).
goal(A,50) :- type_agent(A), true_cell(B,1,C), true_cell(B,D,E), true_latest(C), index(F), sum(E,D,G), sum(E,B,_), not true_cell(2,4,5), not true_cell(2,_,4), not true_cell(_,4,1), not true_cell(_,F,5), not true_cell(_,B,4), not true_cell(F,_,3), not true_cell_by_sum(5,G).
goal(A,50) :- type_agent(A), true_cell(_,1,B), true_latest(C), index(C), not true_cell(2,4,5), not true_cell(2,_,4), not true_cell(_,4,1), not true_cell(_,C,5), not true_cell(_,B,4), not true_cell(C,_,3).
goal(A,50) :- type_agent(A), true_cell(B,C,D), true_cell(E,F,D), true_cell(G,_,D), true_latest(D), in_line(G,F,_,H,_,I), true_cell_by_sum_2(I,_), not true_cell(_,B,F), not true_cell(_,I,F), not true_cell(B,B,_), not true_cell(H,C,_), not true_latest(3), not true_cell_by_sum_2(E,5).
goal(A,50) :- type_agent(A), true_cell(B,_,C), true_cell(D,E,C), true_latest(C), consecutive(B,F,E), B != D, not true_cell(B,B,_), not true_cell(F,C,E), not true_latest(3), not true_cell_by_sum_2(D,5).
goal(A,50) :- type_agent(A), true_cell(B,C,_), true_cell(D,E,F), true_cell(G,C,F), true_latest(F), in_line(G,E,_,H,_,I), true_cell_by_sum_2(I,_), not true_cell(_,B,E), not true_cell(_,H,H), not true_cell(B,B,_), not true_cell(H,C,_), not true_latest(3), not true_cell_by_sum_2(D,5).
goal(A,50) :- type_agent(A), true_cell(_,B,_), true_latest(B), B != 3, not true_cell(2,4,5), not true_cell(2,_,4), not true_cell(_,4,1), not true_cell(_,B,5), not true_cell(B,_,3).
goal(A,50) :- type_agent(A), true_latest(B), not true_cell(4,4,_), not true_cell(3,_,3), not true_cell(1,2,_), not true_cell(1,_,5), not true_cell(_,B,5).
goal(A,50) :- type_agent(A), true_latest(B), not true_cell(4,4,_), not true_cell(3,_,3), not true_cell(1,_,5), not true_cell(1,_,2), not true_cell(_,1,5), not true_cell(_,B,5).
goal(A,50) :- type_agent(A), true_latest(B), not true_cell(4,3,2), not true_cell(4,_,5), not true_cell(3,_,1), not true_cell(2,4,_), not true_cell(2,_,5), not true_cell(_,2,2), not true_cell(B,_,4).
goal(A,50) :- type_agent(A), true_latest(B), not true_cell(4,2,5), not true_cell(4,1,2), not true_cell(2,_,3), not true_cell(1,_,2), not true_cell(_,3,2), not true_cell(_,2,4), not true_cell(_,1,1), not true_cell(B,3,1).
goal(A,50) :- type_agent(A), true_latest(B), not true_cell(4,1,_), not true_cell(3,B,B), not true_cell(2,_,3), not true_cell(1,_,2), not true_cell(1,B,B), not true_cell(_,3,2), not true_cell(_,2,4).
goal(A,50) :- type_agent(A), true_latest(B), not true_cell(3,2,_), not true_cell(2,1,3), not true_cell(2,_,2), not true_cell(_,2,4), not true_cell(_,1,5), not true_cell(_,1,1), not true_cell(B,3,2).
goal(A,50) :- type_agent(A).
true_cell_by_sum(A,B) :- true_cell(C,D,B), sum(C,D,A).
true_cell_by_sum_2(A,B) :- true_cell(A,C,D), sum(C,D,B).
count_true_cell(N) :- N = #count{ A,B,C : true_cell(A,B,C) }.
