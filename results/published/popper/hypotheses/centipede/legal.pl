% legal/2: 150 of 4561 positives and 587 of 1639 negatives, seed 0, bias level 1
legal(_,V2) :- V2 = noop.
legal(_,V2) :- V2 = left, V4 = x, true_at(V5,_,V4), has_pred(V5).
legal(_,V2) :- is_right(V2), V4 = x, true_at(V5,_,V4), has_succ(V5).
