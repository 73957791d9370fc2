legal_bid(A,B) :- true_coins(A,C), at_most(B,C).
