% legal_jump/3: 82 of 82 positives and 372 of 3886 negatives, seed 0, bias level 2
legal_jump(you,4,6) :- true_cell(2,zerocoins), true_step(2).
legal_jump(you,_,8) :- true_cell(3,twocoins), true_step(2).
legal_jump(you,2,5) :- true_cell(B,twocoins), true_step(B).
legal_jump(you,8,5) :- true_cell(B,onecoin), true_step(B).
legal_jump(you,6,8) :- true_cell(7,twocoins), true_step(3).
legal_jump(you,2,_) :- true_cell(7,twocoins), true_step(2).
legal_jump(you,_,2) :- true_cell(3,twocoins), true_step(2).
legal_jump(you,8,6) :- true_cell(7,twocoins), true_step(3).
legal_jump(you,5,1) :- true_cell(1,onecoin).
legal_jump(you,6,2) :- true_step(2).
legal_jump(you,1,5) :- true_cell(8,zerocoins).
legal_jump(you,3,_) :- true_cell(2,twocoins), true_step(2).
legal_jump(you,2,4) :- true_cell(3,twocoins), true_step(2).
legal_jump(you,5,8) :- true_step(2).
