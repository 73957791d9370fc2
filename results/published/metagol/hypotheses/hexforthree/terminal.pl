% terminal/0: 15 of 15 positives and 326 of 804 negatives, seed 0, bias level 1
terminal :- true_connected(59,i,_).
terminal :- true_connected(22,d,4).
terminal :- true_cell(i,_,blue), true_step(33).
terminal :- true_connected(37,_,1), true_control(green).
terminal :- true_cell(c,6,green), true_step(40).
terminal :- true_step(61).
terminal :- true_connected(42,c,7).
terminal :- true_connected(50,h,4).
terminal :- true_connected(45,b,_).
