terminal :- true(whiteKingCaptured), true(blackKingCaptured).
terminal :- true_cell(_,8,wk).
terminal :- true_cell(_,1,bk).
terminal :- true_step(61).
