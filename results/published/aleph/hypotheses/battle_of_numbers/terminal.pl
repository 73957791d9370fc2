% terminal/0: 60 of 73 positives and 200 of 2023 negatives, seed 0, bias level 0
terminal :- true_cell(3,5,3,red), true_cell(4,1,1,green).
terminal :- true_cell(2,1,2,green), true_control(green).
terminal :- true_cell(5,5,2,red), true_step(36).
terminal :- true_capture(_,2), true_cell(2,1,4,green), true_control(green).
terminal :- true_cell(1,1,3,green), true_cell(2,5,3,red).
terminal :- true_capture(red,2), true_cell(3,5,4,red), true_control(red).
terminal :- true_capture(red,2), true_cell(1,1,2,green), true_control(green).
terminal :- true_cell(3,1,5,green), true_step(36).
terminal :- true_cell(5,1,5,green), true_step(33).
terminal :- true_cell(4,1,3,green), true_control(red).
terminal :- true_capture(_,3), true_cell(1,1,2,green).
terminal :- true_cell(4,1,3,green), true_cell(4,5,4,red).
terminal :- true_capture(green,3), true_capture(red,0).
terminal :- true_cell(1,1,4,green), true_cell(1,5,5,red).
terminal :- true_capture(green,3), true_cell(1,1,5,green).
terminal :- true_capture(green,2), true_step(31).
terminal :- true_cell(2,5,4,red), true_cell(5,1,3,green).
terminal :- true_capture(green,3), true_cell(3,5,5,red).
