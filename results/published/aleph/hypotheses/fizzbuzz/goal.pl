% goal/2: 60 of 164 positives and 200 of 656 negatives, seed 0, bias level 0
goal(_,C) :- C = 0, true_success(5).
goal(_,C) :- C = 0, true_success(4).
goal(_,C) :- true_success(C).
goal(_,C) :- C = 0, true_success(10).
goal(_,C) :- C = 0, true_success(3).
goal(_,C) :- C = 0, true_count(21).
goal(_,C) :- C = 0, true_success(8).
goal(_,C) :- C = 0, true_success(6).
goal(_,C) :- C = 0, true_success(1).
goal(_,C) :- C = 0, true_success(2).
goal(_,C) :- C = 0, true_success(9).
goal(_,C) :- C = 0, true_success(7).
goal(_,C) :- C = 0, true_success(11).
