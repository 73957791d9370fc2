terminal :- not true_captureCount(_,1), not true_location(_,_,whiteRook), not true_location(_,_,whiteKnight).
terminal :- true_step(60).
