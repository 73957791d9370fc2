terminal :- true_guessed(_,_).
