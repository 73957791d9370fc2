% legal/2: 60 of 414 positives and 200 of 414 negatives, seed 0, bias level 0
legal(B,_) :- rotation(B,D), true_control(D).
% legal_checkermove/5: 60 of 624 positives and 200 of 1084884 negatives, seed 0, bias level 1
legal_checkermove(_,C,D,_,F) :- true_cell(D,D,whiteknight), plus2(C,F).
legal_checkermove(_,C,D,E,_) :- E = 5, true_cell(C,D,blackchecker).
legal_checkermove(B,C,D,E,F) :- true_cell(C,D,whitechecker), true_control(B), plus1(F,E).
% legal_drop/2: 60 of 567 positives and 200 of 5229 negatives, seed 0, bias level 1
legal_drop(B,C) :- true_control(B), true_step(18), chute(C).
legal_drop(B,C) :- true_control(B), plus1(D,C), true_cell(D,C,whitedisk).
legal_drop(B,C) :- true_control(B), plus1(C,D), true_cell(D,D,whiteknight).
legal_drop(B,C) :- true_control(B), start(_,C,E), true_cell(C,E,blackpawn).
legal_drop(B,C) :- C = 5, true_control(B), true_step(9).
legal_drop(B,C) :- C = 3, true_cell(C,C,whitedisk), true_control(B).
% legal_jump/7: 16 of 16 positives and 250 of 38634464 negatives, seed 0, bias level 1
legal_jump(_,_,_,E,F,_,_) :- true_cell(E,F,blackchecker), true_step(89).
legal_jump(B,C,D,D,E,E,_) :- true_cell(C,D,whitechecker), true_control(B).
legal_jump(_,C,D,D,C,_,F) :- true_cell(F,F,whitedisk), true_cell(D,C,blackknight).
legal_jump(_,C,D,E,C,_,E) :- true_cell(E,E,blackdisk), true_cell(C,D,blackchecker).
legal_jump(_,_,_,E,F,F,E) :- true_cell(E,F,whiteknight).
% legal_knightmove/5: 60 of 1443 positives and 200 of 1112631 negatives, seed 0, bias level 1
legal_knightmove(_,C,D,E,_) :- E = 5, true_cell(C,D,whiteknight).
legal_knightmove(_,C,D,_,F) :- true_cell(C,D,blackknight), plus1(F,D).
legal_knightmove(_,C,D,_,F) :- F = 2, true_cell(C,D,blackknight).
legal_knightmove(_,C,D,E,F) :- true_cell(C,D,whiteknight), plus2(F,E).
% legal_pawnmove/5: 60 of 609 positives and 200 of 1089867 negatives, seed 0, bias level 1
legal_pawnmove(_,C,D,E,F) :- true_cell(C,D,whitepawn), plus2(F,E).
legal_pawnmove(_,C,_,_,F) :- C = 5, true_cell(F,C,blackdisk).
legal_pawnmove(B,C,D,C,_) :- true_cell(C,D,blackpawn), true_control(B), oddidx(D).
legal_pawnmove(B,C,D,_,D) :- true_cell(C,D,F), true_control(B), start(F,C,_).
legal_pawnmove(_,C,D,C,E) :- true_cell(C,D,_), true_cell(E,E,whitedisk).
legal_pawnmove(B,C,D,E,D) :- true_cell(C,D,blackpawn), true_control(B), chute(E).
legal_pawnmove(B,C,D,E,D) :- true_cell(C,D,whitepawn), input_drop(B,E), B = white.
legal_pawnmove(B,C,D,C,E) :- true_cell(C,D,whitepawn), true_control(B), oddsquare(E,D).
