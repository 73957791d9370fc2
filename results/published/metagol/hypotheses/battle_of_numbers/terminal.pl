% terminal/0: 73 of 73 positives and 323 of 2023 negatives, seed 0, bias level 1
terminal :- true_cell(_,4,2,_), true_step(35).
terminal :- true_cell(5,_,2,_), true_step(38).
terminal :- true_cell(1,_,5,_), true_step(36).
terminal :- true_capture(red,2), true_step(36).
terminal :- true_cell(2,4,1,_), true_step(32).
terminal :- true_capture(B,2), true_cell(2,5,3,B).
terminal :- true_capture(B,2), true_cell(3,2,5,B).
terminal :- true_cell(3,5,_,_), true_step(33).
terminal :- true_cell(2,4,5,_), true_step(30).
terminal :- true_capture(_,4).
terminal :- true_cell(_,5,5,_), true_step(35).
terminal :- true_capture(red,3), true_step(26).
terminal :- true_capture(B,3), true_cell(1,1,2,B).
terminal :- true_capture(_,3), true_step(32).
terminal :- true_cell(5,_,4,green), true_step(32).
terminal :- true_cell(2,5,1,_), true_step(29).
terminal :- true_cell(2,5,2,green).
terminal :- true_cell(3,_,5,red), true_step(34).
terminal :- true_cell(3,3,3,_), true_step(32).
terminal :- true_capture(_,C), true_cell(C,3,1,green).
terminal :- true_cell(2,_,5,red), true_step(36).
terminal :- true_cell(_,2,4,red), true_step(32).
terminal :- true_step(39).
terminal :- true_capture(red,0), true_step(31).
terminal :- true_cell(_,2,_,red), true_step(34).
terminal :- true_cell(_,1,5,green), true_step(35).
terminal :- true_cell(_,_,4,red), true_step(37).
terminal :- true_capture(B,1), true_cell(5,1,1,B).
terminal :- true_step(40).
terminal :- true_capture(B,3), true_cell(2,3,4,B).
terminal :- true_capture(B,3), true_cell(4,1,_,B).
terminal :- true_step(41).
terminal :- true_cell(_,2,2,_), true_step(38).
terminal :- true_cell(_,5,1,_), true_step(31).
terminal :- true_capture(B,2), true_cell(3,2,4,B).
terminal :- true_capture(B,3), true_cell(3,4,5,B).
terminal :- true_capture(B,3), true_cell(1,3,3,B).
terminal :- true_capture(green,B), true_cell(5,5,B,red).
terminal :- true_capture(B,2), true_cell(5,3,4,B).
terminal :- true_capture(B,3), true_cell(1,1,4,B).
terminal :- true_cell(5,4,_,_), true_step(28).
terminal :- true_cell(_,1,5,_), true_step(28).
terminal :- true_cell(_,4,4,_), true_step(34).
