% terminal/0: 60 of 64 positives and 200 of 1322 negatives, seed 0, bias level 2
terminal :- true_cell(8,3,blue), true_control(B), input_drop(B,C), true_cell(C,C,B), true_cell(C,D,cyan), D = 2.
terminal :- true_cell(5,4,red), true_control(B), input_drop(B,C), true_cell(C,D,blue), D = 4, type_pos(D), type_pos(D), type_agent(B), \+ true_cell(D,D,B).
terminal :- true_cell(6,3,cyan), true_control(B), input_drop(B,C), C = 6, true_cell(C,_,orange), \+ true_control(cyan).
terminal :- true_cell(4,3,orange), true_control(B), input_drop(B,C), true_cell(C,D,cyan), true_cell(D,E,red), true_cell(E,E,B).
terminal :- true_cell(1,4,red), true_control(B), input_drop(B,C), true_cell(C,D,B), true_cell(D,C,cyan).
terminal :- true_cell(5,3,red), true_cell(6,1,blue), true_control(B), input_drop(B,C), C = 3, type_pos(C), type_pos(C), type_agent(B), \+ true_cell(C,C,B).
terminal :- true_cell(4,3,cyan), true_control(B), input_drop(B,C), C = 4, true_cell(C,D,blue), type_pos(D), type_pos(D), \+ true_cell(D,D,red).
terminal :- true_cell(3,1,orange), true_cell(8,1,blue), true_control(B), input_drop(B,C), C = 2, true_cell(C,_,cyan).
terminal :- true_cell(3,4,cyan), true_control(B), input_drop(B,C), C = 3, type_pos(C), type_pos(C), \+ true_cell(C,C,blue), \+ true_control(orange).
terminal :- true_cell(1,2,red), true_control(B), input_drop(B,C), C = 5, true_cell(C,D,red), true_cell(D,_,B).
terminal :- true_cell(4,2,blue), true_control(B), B = cyan, input_drop(B,C), C = 3, true_cell(C,_,_).
terminal :- true_cell(3,2,red), true_cell(4,2,red), \+ true_control(orange).
terminal :- true_cell(3,4,blue), true_cell(7,1,red), true_control(B), B = orange, input_drop(B,C), true_cell(C,C,cyan).
terminal :- true_cell(7,1,cyan), true_control(B), input_drop(B,C), true_cell(C,C,red), true_cell(C,_,orange), \+ true_control(cyan).
terminal :- true_cell(3,3,red), true_control(B), input_drop(B,C), C = 3, true_cell(C,D,B), D = 5.
terminal :- true_cell(2,5,red), true_cell(6,1,blue), true_control(B), input_drop(B,C), C = 1, true_cell(C,_,orange).
terminal :- true_cell(8,4,cyan), true_control(B), input_drop(B,C), true_cell(C,C,red), \+ true_control(blue), \+ true_control(orange).
