% legal/2: 60 of 3468 positives and 142 of 632 negatives, seed 0, bias level 1
legal(B,C) :- controls(B,D), C = right, true_at(E,E,D), succ(E,_).
legal(_,C) :- C = left, true_at(D,D,o), succ(_,D), true_at(3,5,x).
legal(B,C) :- controls(B,D), C = up, true_at(E,E,D), succ(E,_).
legal(_,C) :- C = noop.
legal(B,C) :- C = down, B = white, true_at(_,E,o), succ(_,E).
legal(B,C) :- controls(B,D), C = left, true_at(E,_,D), succ(_,E).
legal(B,_) :- controls(B,D), true_at(E,F,D), F = 3, succ(F,E).
legal(B,C) :- C = down, B = black, true_at(1,4,x).
legal(B,C) :- controls(B,D), C = up, true_at(_,F,D), succ(F,_).
legal(B,C) :- controls(B,D), C = right, true_at(E,_,D), succ(E,_).
legal(_,C) :- C = down, true_at(1,3,x).
