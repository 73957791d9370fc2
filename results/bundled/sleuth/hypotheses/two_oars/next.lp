next_aboard(A) :- true_aboard(A), not exception.
next_aboard(A) :- true_aboard(B), true_buoy(_,C), one_more(B,A), not next_buoy(_,C).
next_boat(A,B,C) :- does_pull(starboard,0), does_pull(_,1), true_boat(A,B,D), clockwise(D,C).
next_boat(A,B,C) :- does_pull(_,2), true_boat(A,B,D), clockwise(C,D), not does_pull(port,2), not neighbour(C,A,B,_,_).
next_boat(A,B,C) :- does_pull(_,2), true_boat(A,B,D), clockwise(D,C), not does_pull(starboard,2), not neighbour(C,A,B,_,_).
next_boat(A,B,C) :- does_pull(_,2), true_boat(D,E,F), clockwise(C,F), neighbour(C,D,E,A,B), not does_pull(port,2).
next_boat(A,B,C) :- does_pull(_,2), true_boat(D,E,F), clockwise(F,C), neighbour(C,D,E,A,B), not does_pull(starboard,2).
next_boat(A,B,C) :- does_pull(_,1), does_pull(_,0), true_boat(A,B,D), clockwise(C,D), not does_pull(starboard,0).
next_boat(A,B,C) :- true_boat(A,B,C), not changes(_,_).
next_boat(A,B,C) :- true_boat(D,E,C), neighbour(C,D,E,A,B), not does_pull(_,0), not exception_3.
next_breath(A,3) :- does_pull(A,0).
next_breath(A,B) :- does_pull(A,C), true_breath(A,D), sum(B,C,D), D != B.
next_buoy(A,B) :- true_buoy(A,B), not next_boat(A,B,_).
next_round(A) :- true_round(B), succ(B,A).
exception :- true_buoy(_,A), not next_buoy(_,A).
exception_2 :- does_pull(_,2), does_pull(_,1).
changes(A,B) :- true_boat(C,D,B), neighbour(B,C,D,_,A), not does_pull(_,0), not exception_2.
changes(A,B) :- does_pull(_,2), true_boat(C,A,D), clockwise(B,D), not does_pull(port,2), not neighbour(B,C,A,_,_).
changes(A,B) :- does_pull(_,2), true_boat(C,A,D), clockwise(D,B), not does_pull(starboard,2), not neighbour(B,C,A,_,_).
changes(A,B) :- does_pull(_,2), true_boat(C,D,E), clockwise(B,E), neighbour(B,C,D,_,A), not does_pull(port,2).
changes(A,B) :- does_pull(_,2), true_boat(C,D,E), clockwise(E,B), neighbour(B,C,D,_,A), not does_pull(starboard,2).
changes(A,B) :- does_pull(_,1), does_pull(_,0), true_boat(_,A,C), clockwise(B,C), not does_pull(starboard,0).
changes(A,B) :- does_pull(starboard,0), does_pull(_,1), true_boat(_,A,C), clockwise(C,B).
exception_3 :- does_pull(_,2), does_pull(_,1).
