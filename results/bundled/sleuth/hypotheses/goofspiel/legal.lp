legal_bid(A,B) :- true_holds(A,B).
