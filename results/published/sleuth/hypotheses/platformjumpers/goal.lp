goal(A,50) :- type_agent(A), not true_jumper(red,10,_).
goal(red,100) :- true_jumper(red,10,_).
goal(blue,0) :- true_jumper(red,10,_).
