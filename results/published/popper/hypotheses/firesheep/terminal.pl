% terminal/0: 64 of 64 positives and 1000 of 1716 negatives, seed 0, bias level 1
terminal :- V3 = 4, true_burning(V3,V2,V1), true_burning(V1,V2,V3).
terminal :- border_top(V3), V2 = 4, true_frozen(V2,V3,_).
terminal :- border_top(V3), V2 = 3, true_frozen(V2,V3,_).
terminal :- border_top(V3), true_frozen(V3,V2,V1), true_frozen(V2,V1,V3).
terminal :- border_top(V3), V1 = 8, true_frozen(V1,_,V3).
terminal :- V3 = 2, V2 = 3, true_frozen(V2,_,V3).
terminal :- border_bottom(V3), true_frozen(V2,V1,V3), true_burning(V1,V2,V3).
terminal :- border_bottom(V2), true_burning(V2,V1,V3), V3 = 3, true_frozen(V2,V3,V1).
terminal :- V3 = stopped, V2 = 7, board_succ(V1,V2), true_sheep(V2,V1,V3).
terminal :- border_top(V2), V1 = 3, V3 = 7, true_frozen(V3,V1,V2).
terminal :- border_top(V2), V3 = 5, V1 = 8, true_burning(V1,V3,V2).
terminal :- V3 = 2, true_frozen(V3,V2,V1), board_succ(V1,V2), V2 = 5.
terminal :- border_bottom(V3), border_top(V2), true_frozen(V3,V1,V2), V1 = 4.
terminal :- V3 = 3, true_frozen(V3,V2,V1), V2 = 5, V1 = 8.
terminal :- border_top(V2), V3 = 4, true_at(V3,V1,V2), V1 = 7.
terminal :- border_top(V2), true_at(V2,V3,V1), V3 = 3, V1 = 7.
terminal :- V1 = 4, V3 = 5, true_burning(V3,V2,V1), V2 = 8.
terminal :- V1 = stopped, V2 = 2, V3 = 7, true_sheep(V3,V2,V1).
terminal :- border_top(V2), true_burning(V2,V3,V1), true_frozen(V2,V3,V1), V1 = 6.
terminal :- V3 = 3, true_burning(V3,V2,V1), V2 = 4, V1 = 8.
terminal :- V3 = 4, true_burning(V3,V2,V1), true_frozen(V3,V2,V1), V2 = 5.
terminal :- border_bottom(V2), V1 = 6, true_frozen(V3,V1,V2), true_burning(V3,V1,V2).
terminal :- V3 = 3, true_frozen(V3,V2,V1), board_succ(V2,V1), V1 = 8.
terminal :- border_bottom(V3), border_top(V2), V1 = 4, true_at(V1,V2,V3).
terminal :- V1 = 2, V3 = 5, true_burning(V3,V2,V1), true_frozen(V3,V2,V1), V2 = 8.
terminal :- V2 = blue, true_score(V2,V3), V3 = 20, type_agent(V1), type_agent(V2), distinct(V1,V2), true_has_force_noop(V1), true_forced(V1).
