% legal/2: 60 of 949 positives and 200 of 949 negatives, seed 0, bias level 0
legal(B,_) :- B = black, true_control(red).
legal(B,_) :- B = red, true_control(black).
% legal_jump/5: 60 of 415 positives and 200 of 7773793 negatives, seed 0, bias level 1
legal_jump(B,C,D,_,_) :- true_capturecount(B,6), true_location(C,D,redpawn).
legal_jump(_,C,D,_,_) :- true_capturecount(black,5), true_location(C,D,redpawn).
legal_jump(B,_,D,E,_) :- true_capturecount(B,11), true_location(D,E,_).
legal_jump(_,_,D,_,F) :- true_step(19), between(F,_,D).
legal_jump(_,C,D,_,_) :- true_capturecount(_,10), true_location(C,D,blackpawn).
legal_jump(_,C,D,_,_) :- true_capturecount(black,9), true_location(C,D,_).
legal_jump(B,C,D,D,_) :- true_capturecount(B,3), true_location(C,D,_).
legal_jump(_,C,D,E,E) :- D = 5, true_location(D,C,_).
legal_jump(B,C,_,_,C) :- true_capturecount(B,8), true_control(B).
% legal_move/5: 60 of 4318 positives and 200 of 7769890 negatives, seed 0, bias level 1
legal_move(_,C,D,_,_) :- true_capturecount(_,8), true_location(C,D,blackpawn).
legal_move(B,C,_,_,F) :- true_capturecount(B,C), countplus(C,F).
legal_move(_,C,D,_,_) :- true_step(8), between(D,_,C).
