% legal/2: 100 of 949 positives and 300 of 949 negatives, seed 0, bias level 0
legal(B,noop) :- type_agent(B), \+ true_control(B).
% legal_move/5: 100 of 4318 positives and 300 of 7769890 negatives, seed 0, bias level 2
legal_move(_,_,_,_,1) :- true_step(49).
legal_move(_,C,D,5,E) :- blackpawnmove(C,D,E,1).
legal_move(_,_,3,_,_) :- true_step(9).
legal_move(B,C,_,_,F) :- true_control(B), scoremap(C,F).
legal_move(_,C,D,2,E) :- plusx(C,E,D).
legal_move(_,1,_,_,_) :- true_step(27).
