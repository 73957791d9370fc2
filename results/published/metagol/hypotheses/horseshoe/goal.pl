% goal/2: 100 of 232 positives and 307 of 4872 negatives, seed 0, bias level 2
goal(_,0) :- true_cell(a,C), type_agent(C), \+ true_control(C).
goal(_,100) :- true_cell(a,blank), true_step(8).
goal(B,100) :- true_cell(d,blank), type_agent(B), \+ true_control(B).
goal(B,0) :- true_control(B).
goal(black,100) :- true_step(13).
goal(red,100) :- true_step(14).
goal(B,0) :- true_cell(b,B), true_cell(a,red).
goal(_,0) :- true_cell(d,black), true_cell(e,red).
goal(B,0) :- true_cell(a,black), type_mark(B), \+ true_cell(e,B).
goal(B,0) :- true_cell(d,B).
