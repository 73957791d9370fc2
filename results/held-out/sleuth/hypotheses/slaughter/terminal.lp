terminal :- true_check(_,pawn,_,2).
