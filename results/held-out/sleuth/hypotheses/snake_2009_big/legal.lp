legal(A,B) :- type_agent(A), true_cell(C,D,point), true_pos(C,E), nextcell(F,E,B,F,D).
legal(A,mov_left) :- type_agent(A), true_cell(B,C,point), true_pos(D,C), colinc(B,D).
legal(A,mov_right) :- type_agent(A), true_cell(B,C,point), true_pos(D,C), colinc(D,B).
legal(A,B) :- type_agent(A), true_cell(C,D,exit), true_pos(C,E), nextcell(F,E,B,F,D).
legal(A,mov_left) :- type_agent(A), true_cell(B,C,exit), true_pos(D,C), colinc(B,D).
legal(A,B) :- type_agent(A), true_cell(C,D,b), true_pos(C,E), nextcell(F,E,B,F,D).
legal(A,mov_left) :- type_agent(A), true_cell(B,C,b), true_pos(D,C), colinc(B,D).
legal(A,mov_right) :- type_agent(A), true_cell(B,C,b), true_pos(D,C), colinc(D,B).
