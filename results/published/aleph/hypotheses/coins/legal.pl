% legal_jump/3: 60 of 82 positives and 200 of 3886 negatives, seed 0, bias level 0
legal_jump(_,C,D) :- C = 4, true_cell(2,zerocoins), succ(_,D).
legal_jump(_,C,D) :- D = 5, C = 8, true_cell(3,onecoin).
legal_jump(_,C,_) :- C = 7, true_cell(1,twocoins), true_cell(5,zerocoins).
legal_jump(_,_,D) :- D = 8, true_cell(7,twocoins), true_cell(8,onecoin).
legal_jump(_,C,D) :- D = 6, true_cell(2,onecoin), true_step(C).
legal_jump(_,C,D) :- D = 2, C = 4, true_cell(C,onecoin).
legal_jump(_,C,D) :- C = 8, true_cell(D,onecoin), true_cell(3,zerocoins).
legal_jump(_,C,D) :- C = 1, true_cell(2,twocoins), true_step(D).
legal_jump(_,C,D) :- D = 1, C = 5, true_cell(D,onecoin).
legal_jump(_,C,D) :- C = 6, true_step(D), true_cell(D,onecoin).
legal_jump(_,C,D) :- D = 5, C = 1, true_cell(7,twocoins).
legal_jump(_,C,D) :- D = 4, C = 2, true_cell(3,twocoins).
legal_jump(_,C,D) :- D = 8, C = 5, true_cell(D,onecoin).
