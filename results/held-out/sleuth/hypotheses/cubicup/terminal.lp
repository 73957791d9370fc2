terminal :- true_cube(_,_,6,_).
