% legal/2: 60 of 471 positives and 129 of 129 negatives, seed 0, bias level 1
legal(_,C) :- C = right, true_at(1,1,x).
legal(_,C) :- C = up, true_at(D,D,x), true_at(1,4,o).
legal(B,_) :- B = black, true_at(4,2,x).
legal(B,C) :- C = down, B = white, true_at(1,1,x).
legal(_,C) :- C = down, true_at(1,2,x).
legal(_,C) :- C = up, true_at(3,4,o).
legal(B,_) :- B = black, true_at(1,3,o).
legal(_,C) :- C = right, true_at(D,D,x), type_int(D), type_int(D), \+ true_marked(D,D).
legal(B,_) :- B = white, true_at(2,4,o), true_marked(3,1).
legal(B,C) :- C = left, B = white, true_marked(3,5).
legal(B,C) :- C = up, B = black, true_marked(3,5).
