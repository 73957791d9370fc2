% legal_mark/3: 60 of 2824 positives and 250 of 5192 negatives, seed 0, bias level 1
legal_mark(_,C,_) :- type_pos(C), \+ true_color(C,blue), type_pos(C), \+ true_color(C,green), type_pos(C), \+ true_color(C,red), type_pos(C), \+ true_color(C,yellow).
