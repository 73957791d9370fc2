% legal/2: 60 of 1638 positives and 170 of 819 negatives, seed 0, bias level 1
legal(B,_) :- type_agent(B), \+ true_control(B).
% legal_place/3: 60 of 27183 positives and 250 of 171834 negatives, seed 0, bias level 1
legal_place(B,_,D) :- true_connected(D,e,E), true_owner(E,red), true_control(B).
legal_place(_,C,D) :- C = g, redbeg(E,D), true_cell(E,D,green).
legal_place(B,C,_) :- redbeg(C,E), true_cell(e,E,B), true_connected(E,f,_).
legal_place(_,C,D) :- C = i, true_connected(D,_,3), true_owner(D,red).
legal_place(B,_,D) :- D = 6, true_control(B), true_cell(b,D,B).
legal_place(B,C,_) :- true_control(B), true_step(31), redbeg(C,_).
legal_place(B,C,D) :- D = 5, true_cell(h,D,B), redend(C,_).
legal_place(B,C,D) :- true_control(B), redbeg(C,D), true_owner(D,green).
legal_place(_,C,D) :- C = i, nextcol(D,E), true_connected(E,_,D).
legal_place(B,C,D) :- D = 6, C = b, true_control(B).
legal_place(B,_,D) :- nextcol(E,D), true_cell(d,E,B), true_connected(E,g,_).
legal_place(B,_,D) :- true_connected(D,g,E), type_int(E), \+ true_owner(E,blue), true_control(B).
legal_place(B,C,_) :- true_control(B), true_step(3), nextrow(_,C).
legal_place(_,C,_) :- true_step(16), redend(C,_).
