% legal_move/3: 8 of 11339 positives and 100 of 25219 negatives, seed 0, bias level 2
legal_move(robot,V0,3) :- true_cell(V0,2,b).
legal_move(robot,3,2) :- true_step(26).
legal_move(robot,2,2) :- true_step(23).
legal_move(robot,2,1) :- true_step(24).
legal_move(robot,1,1) :- true_step(31).
legal_move(robot,1,2) :- true_step(46).
