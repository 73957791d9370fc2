% legal/2: 100 of 1638 positives and 254 of 819 negatives, seed 0, bias level 0
legal(B,noop) :- type_agent(B), \+ true_control(B).
% legal_place/3: 100 of 27183 positives and 375 of 171834 negatives, seed 0, bias level 1
legal_place(B,f,2) :- true_control(B).
legal_place(_,C,2) :- true_connected(17,C,_).
legal_place(green,_,9) :- true_step(5).
legal_place(B,c,8) :- true_control(B).
legal_place(B,i,C) :- true_control(B), true_owner(C,B).
legal_place(_,C,_) :- true_connected(36,C,3).
legal_place(B,f,1) :- true_control(B).
legal_place(_,_,7) :- true_step(31).
legal_place(B,C,D) :- true_cell(d,D,B), middle(C,D).
legal_place(blue,_,C) :- true_connected(30,h,C).
legal_place(_,_,1) :- true_step(15).
legal_place(_,_,6) :- true_step(29).
legal_place(B,d,6) :- true_control(B).
legal_place(_,_,7) :- true_step(18).
legal_place(B,i,_) :- true_owner(39,B).
legal_place(red,_,6) :- true_step(7).
legal_place(B,g,6) :- true_control(B).
legal_place(_,_,8) :- true_step(16).
legal_place(_,C,_) :- true_connected(14,C,9).
legal_place(B,_,D) :- true_control(B), true_step(D).
legal_place(B,c,6) :- true_control(B).
legal_place(B,h,4) :- true_control(B).
legal_place(blue,B,_) :- true_connected(10,B,4).
legal_place(_,g,C) :- true_connected(20,_,C).
legal_place(B,d,4) :- true_control(B).
legal_place(_,_,D) :- true_connected(9,h,D).
legal_place(green,c,4).
legal_place(_,_,5) :- true_step(13).
legal_place(blue,f,3).
legal_place(B,h,2) :- true_control(B).
legal_place(green,_,C) :- true_connected(C,g,2).
legal_place(_,_,D) :- true_connected(13,c,D).
legal_place(_,h,1).
legal_place(_,f,_) :- true_step(39).
legal_place(red,_,C) :- true_connected(C,d,2).
legal_place(red,_,_) :- true_step(10).
legal_place(_,_,D) :- true_connected(15,a,D).
legal_place(green,c,3).
legal_place(B,b,6) :- true_control(B).
legal_place(blue,_,_) :- true_step(3).
legal_place(_,C,_) :- true_connected(38,C,3).
legal_place(B,a,5) :- true_control(B).
legal_place(_,C,_) :- true_connected(34,C,3).
legal_place(_,i,3).
legal_place(green,_,4) :- true_step(8).
legal_place(red,B,_) :- true_connected(13,B,4).
legal_place(_,a,_) :- true_step(36).
legal_place(B,a,6) :- true_control(B).
legal_place(_,_,D) :- true_connected(43,f,D).
legal_place(_,C,D) :- true_step(20), redend(C,D).
legal_place(_,g,_) :- true_step(42).
legal_place(B,g,3) :- true_control(B).
legal_place(_,_,4) :- true_step(6).
