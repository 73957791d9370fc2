next_coins(A,B) :- does_bid(C,D), does_bid(E,F), true_coins(A,G), add(B,D,G), at_most(F,D), changes(A), C != A, E != C.
next_coins(A,B) :- true_coins(A,B), not changes(A).
next_on_sale(painting) :- not true_on_sale(painting).
next_owns(A,B) :- does_bid(A,C), does_bid(D,E), does_bid(F,G), true_on_sale(B), at_most(G,E), F != D, not at_most(C,E).
next_owns(A,B) :- true_owns(A,B).
changes(A) :- does_bid(A,B), does_bid(C,D), does_bid(E,F), true_on_sale(_), at_most(F,D), E != C, not at_most(B,D).
