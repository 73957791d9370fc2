% legal/2: 60 of 971 positives and 111 of 264 negatives, seed 0, bias level 0
legal(_,C) :- C = left, true_at(3,4,x).
legal(_,C) :- C = noop.
legal(_,C) :- C = down, true_at(3,3,x).
legal(_,C) :- C = right, true_at(2,1,x), true_open(_,_).
legal(_,C) :- C = up, true_at(3,5,obj1).
legal(_,C) :- C = right, true_at(1,3,x).
legal(_,C) :- C = down, true_at(1,2,obj1), true_open(_,_).
legal(_,C) :- C = up, true_at(1,2,x).
legal(_,C) :- C = down, true_at(3,4,x).
legal(_,C) :- C = up, true_at(2,1,x).
legal(_,C) :- C = left, true_at(3,3,x).
legal(_,_) :- true_at(2,3,x).
