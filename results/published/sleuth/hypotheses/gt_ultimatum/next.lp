next_blackScore(A) :- does(_,accept), true_blackScore(B), true_offered(_,C), sum(B,C,A).
next_blackScore(A) :- true_blackScore(A), not does(_,accept).
next_control(A) :- type_agent(A), not true_control(A).
next_offered(10,0) :- does_offer(_,0).
next_offered(9,1) :- does_offer(_,1).
next_offered(8,2) :- does_offer(_,2).
next_offered(7,3) :- does_offer(_,3).
next_offered(6,4) :- does_offer(_,4).
next_offered(5,5) :- does_offer(_,5).
next_offered(4,6) :- does_offer(_,6).
next_offered(3,7) :- does_offer(_,7).
next_offered(2,8) :- does_offer(_,8).
next_offered(1,9) :- does_offer(_,9).
next_offered(0,10) :- does_offer(_,10).
next_rounds(A) :- true_offered(_,_), true_rounds(B), succ(B,A).
next_rounds(A) :- true_rounds(A), not true_offered(_,_).
next_whiteScore(A) :- does(_,accept), true_offered(B,_), true_whiteScore(C), sum(C,B,A).
next_whiteScore(A) :- true_whiteScore(A), not does(_,accept).
