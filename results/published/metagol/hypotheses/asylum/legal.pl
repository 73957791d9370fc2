% legal/2: 100 of 660 positives and 0 of 0 negatives, seed 0, bias level 0
legal(_,noop).
% legal_move/5: 100 of 11821 positives and 300 of 2691539 negatives, seed 0, bias level 1
legal_move(B,C,D,_,_) :- true_control(B), true_location(C,D,n2).
legal_move(_,_,1,_,_) :- true_step(71).
legal_move(_,C,D,_,6) :- true_location(C,D,p1).
legal_move(_,_,D,_,_) :- true_location(f,D,q2).
legal_move(_,_,3,d,2).
legal_move(_,C,D,c,_) :- true_location(C,D,r1).
legal_move(_,_,2,d,3).
legal_move(_,a,_,D,E) :- true_location(D,E,r4).
legal_move(B,_,_,f,6) :- true_control(B).
legal_move(_,C,D,_,7) :- true_location(C,D,n4).
legal_move(_,_,D,b,E) :- nextrank(D,E).
legal_move(white,_,_,g,4).
legal_move(_,C,D,E,F) :- true_location(E,D,p3), kingmove(C,D,E,F).
legal_move(_,f,_,f,4).
legal_move(B,e,_,_,7) :- true_control(B).
legal_move(_,_,D,E,8) :- true_location(E,D,q2).
legal_move(_,_,_,_,_) :- true_step(81).
legal_move(_,_,3,c,2).
legal_move(_,_,D,E,7) :- true_location(E,D,q2).
legal_move(_,_,1,b,1).
legal_move(_,_,D,_,_) :- true_location(d,D,b1).
legal_move(_,h,_,c,_).
legal_move(_,_,_,e,7).
legal_move(_,C,D,_,F) :- true_location(C,D,n3), nextrank(D,F).
legal_move(_,_,4,h,3).
legal_move(_,_,D,E,F) :- true_location(E,D,r1), nextrank(F,D).
legal_move(_,_,2,h,1).
legal_move(_,_,D,E,5) :- true_location(E,D,p2).
legal_move(B,_,1,_,4) :- true_control(B).
legal_move(_,f,4,_,3).
legal_move(_,d,_,d,4).
legal_move(_,C,D,_,6) :- true_location(C,D,p4).
legal_move(_,_,_,g,_) :- true_step(79).
legal_move(_,C,D,_,5) :- true_location(C,D,q2).
legal_move(_,e,7,_,5).
legal_move(_,f,_,e,5).
legal_move(B,_,_,_,4) :- true_strength(B,19).
% legal_place/4: 100 of 5206 positives and 375 of 1346474 negatives, seed 0, bias level 1
legal_place(B,q1,c,_) :- true_color(k1,B).
legal_place(_,_,_,7) :- true_step(89).
legal_place(_,p2,_,_) :- true_step(70).
legal_place(_,r3,C,_) :- true_location(C,2,q1).
legal_place(_,ph,h,4).
legal_place(_,pe,_,_) :- true_step(61).
legal_place(_,pg,_,2).
legal_place(_,_,_,7) :- true_step(75).
legal_place(B,_,_,8) :- true_strength(B,19).
legal_place(_,pf,C,_) :- true_location(C,_,p5).
legal_place(_,_,_,2) :- true_step(44).
legal_place(_,p6,f,_).
legal_place(_,_,d,_) :- true_step(16).
legal_place(_,p2,_,1) :- true_step(89).
legal_place(_,_,h,8) :- true_step(89).
legal_place(_,pd,C,_) :- true_location(C,2,b2).
legal_place(B,pa,_,7) :- true_color(pa,B).
legal_place(_,pe,e,4).
legal_place(B,p6,_,_) :- true_strength(B,13).
legal_place(_,pa,_,_) :- true_step(75).
legal_place(_,_,_,5) :- true_step(41).
legal_place(_,_,D,8) :- true_location(D,6,pb).
legal_place(B,ph,c,_) :- true_strength(B,14).
legal_place(_,_,d,D) :- true_location(e,D,b4).
legal_place(_,b3,_,2).
legal_place(_,pd,b,1).
legal_place(B,C,f,6) :- true_color(C,B).
legal_place(_,pe,C,_) :- true_location(C,_,n4).
legal_place(B,_,_,6) :- true_strength(B,20).
legal_place(_,_,_,3) :- true_step(79).
legal_place(_,r3,_,_) :- true_step(88).
legal_place(B,_,b,_) :- true_strength(B,21).
legal_place(_,_,b,_) :- true_step(65).
legal_place(_,pc,e,_).
legal_place(_,_,_,3) :- true_step(91).
legal_place(_,n1,C,_) :- true_location(C,_,p4).
legal_place(_,pf,_,7).
legal_place(_,p6,_,D) :- true_location(_,D,p4).
legal_place(_,_,_,3) :- true_step(44).
legal_place(_,pf,_,_) :- true_step(96).
legal_place(black,b4,_,_).
legal_place(_,_,_,7) :- true_step(49).
legal_place(_,n4,d,1).
legal_place(B,C,d,4) :- true_color(C,B).
legal_place(_,_,e,_) :- true_step(71).
legal_place(B,C,e,1) :- true_color(C,B).
legal_place(_,p1,_,_) :- true_step(57).
legal_place(B,p2,_,8) :- true_control(B).
legal_place(_,_,f,D) :- true_location(d,D,q1).
legal_place(B,pd,_,1) :- true_strength(B,18).
legal_place(_,pg,_,6).
legal_place(_,_,c,D) :- true_location(a,D,b1).
legal_place(_,pd,g,_) :- true_step(75).
legal_place(B,p8,_,_) :- true_control(B).
legal_place(_,_,_,5) :- true_step(54).
legal_place(_,_,_,2) :- true_step(67).
legal_place(B,pg,_,_) :- true_control(B).
legal_place(_,q1,C,_) :- true_location(C,5,p4).
legal_place(_,p6,_,_) :- true_step(60).
legal_place(_,_,c,_) :- true_step(90).
legal_place(B,pe,c,_) :- true_strength(B,17).
legal_place(_,pe,_,D) :- true_location(a,D,pc).
legal_place(_,n1,b,_).
legal_place(_,b3,b,_).
legal_place(_,_,b,D) :- true_location(_,D,p4).
legal_place(_,n4,e,7).
legal_place(_,_,D,5) :- true_location(D,2,p4).
legal_place(_,r1,C,_) :- true_location(C,_,q2).
legal_place(_,_,a,_) :- true_step(78).
legal_place(_,n1,_,6).
legal_place(B,_,c,4) :- true_strength(B,19).
legal_place(_,_,b,_) :- true_step(63).
legal_place(_,_,_,6) :- true_step(57).
legal_place(_,_,h,D) :- true_location(e,D,k1).
legal_place(_,_,d,D) :- true_location(b,D,q2).
legal_place(_,r1,g,1).
legal_place(_,k1,_,_) :- true_step(44).
legal_place(B,_,g,6) :- true_strength(B,19).
legal_place(_,_,h,_) :- true_step(83).
legal_place(_,p4,b,_) :- true_step(54).
legal_place(_,p6,_,_) :- true_step(32).
legal_place(_,pd,b,4).
legal_place(B,b3,h,_) :- true_strength(B,18).
