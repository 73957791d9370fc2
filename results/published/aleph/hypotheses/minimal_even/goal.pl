% goal/2: 28 of 28 positives and 200 of 434 negatives, seed 0, bias level 0
goal(_,C) :- C = 10, true_chosen(C).
goal(_,C) :- C = 10, true_chosen(2).
goal(_,C) :- C = 10, true_chosen(6).
goal(_,C) :- C = 10, true_chosen(4).
goal(_,C) :- C = 10, true_chosen(0).
goal(_,C) :- C = 10, true_chosen(8).
