% legal/2: 100 of 414 positives and 300 of 414 negatives, seed 0, bias level 0
legal(B,noop) :- type_agent(B), \+ true_control(B).
% legal_checkermove/5: 100 of 624 positives and 300 of 1084884 negatives, seed 0, bias level 2
legal_checkermove(_,C,_,E,2) :- true_cell(C,E,whitechecker).
legal_checkermove(_,_,_,_,5) :- true_step(40).
legal_checkermove(_,_,D,E,5) :- true_cell(D,E,whitepawn).
legal_checkermove(_,_,7,5,_).
% legal_drop/2: 100 of 567 positives and 304 of 5229 negatives, seed 0, bias level 1
legal_drop(black,5) :- true_step(6).
legal_drop(black,4) :- true_step(18).
legal_drop(black,3) :- true_step(32).
legal_drop(B,C) :- true_cell(4,C,blackdisk), true_control(B).
legal_drop(white,3) :- true_step(21).
% legal_knightmove/5: 100 of 1443 positives and 300 of 1112631 negatives, seed 0, bias level 2
legal_knightmove(_,C,_,E,5) :- true_cell(E,C,blackdisk).
legal_knightmove(_,_,D,E,4) :- true_cell(E,D,whitepawn).
legal_knightmove(_,C,2,D,_) :- true_cell(C,D,whiteknight).
% legal_pawnmove/5: 100 of 609 positives and 300 of 1089867 negatives, seed 0, bias level 2
legal_pawnmove(_,C,D,5,_) :- true_cell(C,D,whitepawn).
legal_pawnmove(_,_,5,_,_) :- true_step(12).
legal_pawnmove(_,C,_,6,E) :- true_cell(C,E,whitepawn).
legal_pawnmove(_,C,D,_,5) :- true_cell(C,D,blackpawn).
