% legal/2: 60 of 10866 positives and 157 of 2314 negatives, seed 0, bias level 1
legal(_,C) :- is_noop(C).
legal(_,C) :- is_left(C), true_at(3,4,x).
legal(_,C) :- is_down(D), distinct(D,C), true_at(4,1,x).
legal(_,C) :- is_left(C), true_at(4,3,x), true_at(5,3,wall).
legal(_,C) :- is_right(C), true_at(2,2,x).
legal(_,C) :- is_up(D), distinct(D,C), true_at(2,4,x).
legal(_,_) :- true_target(D,3), succ(D,E), true_at(E,E,x).
legal(_,C) :- is_down(D), distinct(D,C), true_at(2,1,x).
