% legal_jump/5: 100 of 3832 positives and 450 of 4053858 negatives, seed 0, bias level 2
legal_jump(player,_,4,_,4) :- true_step(93).
legal_jump(player,6,_,_,_) :- true_step(8).
legal_jump(player,_,_,_,5) :- true_step(90).
legal_jump(player,_,2,_,_) :- true_step(99).
legal_jump(player,_,3,_,_) :- true_step(73).
legal_jump(player,_,5,_,_) :- true_step(83).
legal_jump(player,B,_,_,E) :- true_cell(B,E,floor), true_step(B).
legal_jump(player,_,2,7,C) :- true_cell(7,C,floor).
legal_jump(player,_,_,_,_) :- true_step(48).
legal_jump(player,_,_,_,2) :- true_step(87).
legal_jump(player,1,B,3,_) :- true_cell(_,B,floor).
legal_jump(player,_,_,4,2) :- true_step(35).
legal_jump(player,6,B,C,3) :- true_cell(C,B,floor).
legal_jump(player,B,_,_,E) :- true_cell(B,E,floor), true_step(55).
legal_jump(player,_,C,_,6) :- true_cell(1,C,floor).
legal_jump(player,5,_,_,_) :- true_step(88).
legal_jump(player,_,_,_,4) :- true_step(5).
legal_jump(player,_,C,D,_) :- true_cell(D,C,floor), true_correctFrogs(D).
legal_jump(player,_,_,_,5) :- true_step(1).
legal_jump(player,_,6,4,6).
legal_jump(player,_,4,_,D) :- true_step(D).
legal_jump(player,B,_,1,6) :- true_correctToads(B).
legal_jump(player,5,_,C,_) :- true_cell(C,1,floor).
legal_jump(player,_,7,C,5) :- true_cell(C,5,floor).
legal_jump(player,_,1,_,3) :- true_step(73).
legal_jump(player,_,3,_,_) :- true_step(63).
legal_jump(player,2,_,2,C) :- true_cell(_,C,floor).
legal_jump(player,B,_,_,E) :- true_cell(B,E,frog), succ(B,E).
legal_jump(player,B,2,C,_) :- true_cell(C,B,floor).
legal_jump(player,_,4,_,2) :- true_step(60).
legal_jump(player,B,C,_,_) :- true_step(16), succ(C,B).
legal_jump(player,7,_,_,2) :- true_step(34).
legal_jump(player,4,4,4,2).
legal_jump(player,_,_,_,1) :- true_step(6).
legal_jump(player,4,_,_,_) :- true_step(66).
legal_jump(player,_,4,6,_) :- true_step(47).
legal_jump(player,_,C,D,1) :- true_cell(D,C,floor).
legal_jump(player,5,_,_,_) :- true_step(70).
legal_jump(player,_,C,_,3) :- true_cell(5,C,floor).
legal_jump(player,B,_,3,D) :- true_cell(B,D,floor).
legal_jump(player,_,_,7,_) :- true_step(74).
% legal_move/5: 100 of 5429 positives and 450 of 4052261 negatives, seed 0, bias level 2
legal_move(player,2,_,3,C) :- true_cell(_,C,floor).
legal_move(player,_,3,5,4).
legal_move(player,_,1,_,_) :- true_step(30).
legal_move(player,4,_,_,_) :- true_step(48).
legal_move(player,2,_,_,_) :- true_step(72).
legal_move(player,B,C,D,4) :- true_cell(D,C,floor), succ(D,B).
legal_move(player,3,B,C,7) :- true_cell(B,C,frog).
legal_move(player,_,_,_,7) :- true_step(73).
legal_move(player,B,C,D,5) :- true_cell(D,C,floor), succ(B,D).
legal_move(player,_,_,_,6) :- true_step(81).
legal_move(player,_,_,4,D) :- true_correctToads(D).
legal_move(player,_,_,_,_) :- true_step(2).
legal_move(player,_,6,2,5).
legal_move(player,_,_,_,6) :- true_step(20).
legal_move(player,_,_,2,6) :- true_step(30).
legal_move(player,5,_,6,3).
legal_move(player,_,4,1,5).
legal_move(player,_,_,_,5) :- true_step(3).
legal_move(player,B,C,D,4) :- true_cell(D,C,floor), succ(B,D).
legal_move(player,_,_,_,7) :- true_step(37).
legal_move(player,B,6,_,_) :- true_cell(B,7,floor).
legal_move(player,5,_,5,C) :- true_correctFrogs(C).
legal_move(player,_,6,_,_) :- true_step(78).
legal_move(player,B,6,_,_) :- true_cell(B,5,floor).
legal_move(player,B,C,4,D) :- true_cell(B,D,floor), succ(C,D).
legal_move(player,B,5,3,_) :- true_cell(_,B,toad).
legal_move(player,5,B,C,3) :- true_cell(C,B,floor).
legal_move(player,_,5,C,4) :- true_cell(C,4,floor).
legal_move(player,6,B,C,D) :- true_cell(C,D,floor), succ(B,D).
legal_move(player,7,_,_,_) :- true_step(37).
legal_move(player,5,_,_,_) :- true_step(97).
legal_move(player,B,C,D,3) :- true_cell(D,C,floor), succ(D,B).
legal_move(player,B,_,_,3) :- true_step(B).
legal_move(player,B,7,1,C) :- true_cell(B,C,floor).
legal_move(player,_,_,3,7) :- true_step(21).
legal_move(player,_,_,_,2) :- true_step(83).
legal_move(player,4,B,_,_) :- true_correctFrogs(B).
legal_move(player,7,2,B,C) :- true_cell(B,C,floor).
legal_move(player,2,B,_,_) :- true_cell(1,B,floor).
legal_move(player,_,C,4,D) :- true_cell(C,D,floor).
