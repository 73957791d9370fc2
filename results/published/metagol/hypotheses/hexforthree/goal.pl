% goal/2: 100 of 2457 positives and 304 of 154791 negatives, seed 0, bias level 1
goal(B,0) :- type_agent(B), \+ true_cell(c,4,B).
goal(blue,100) :- true_step(49).
goal(_,100) :- true_connected(46,_,1).
goal(red,100) :- true_step(41).
goal(blue,100) :- true_step(40).
goal(green,100) :- true_step(51).
goal(red,100) :- true_step(23).
goal(B,0) :- true_control(B).
goal(B,100) :- true_owner(51,B).
goal(B,100) :- true_owner(59,B).
goal(blue,100) :- true_step(46).
goal(_,_) :- true_step(54).
goal(_,0) :- true_cell(e,3,red).
goal(_,0) :- true_connected(29,_,_).
