legal(A,noop) :- type_agent(A).
legal_step(A,s__N) :- true_blockedEast(_,B), true_location(A,C,B), not true_blockedNorth(C,B).
legal_step(A,s__W) :- true_blockedNorth(B,_), true_location(A,B,C), not true_blockedNorth(C,C).
legal_step(A,s__E) :- true_blockedNorth(_,B), true_location(A,B,C), not true_blockedEast(B,C).
legal_step(A,s__W) :- type_agent(A), true_location(grenade,_,_).
legal_step(A,B) :- true_location(A,C,D), nSteps(E,B,C,D,F,G), s___3e_(C,E), not true_blockedEast(G,_), not true_blockedNorth(C,2), not s___2d_(C,D,D), not s___3c_(C,F).
legal_step(A,B) :- type_direction(B), true_location(A,C,D), s___3c_(C,_), B != s__W, B != s__N, not true_blockedEast(C,D), not true_blockedNorth(C,7), not legalThrowDist(D), not exception(A,B).
legal_throw(A,B,C) :- type_agent(A), type_direction(B), true_holding(_,grenade), legalThrowDist(C), not exception_2(B,C), not exception_3(A,B,C).
legal_throw(A,s__E,B) :- type_agent(A), true_holding(_,_), legalThrowDist(B), not true_location(_,7,_).
exception(A,s__S) :- true_blockedNorth(B,_), true_location(A,B,7).
exception_2(s__E,2).
exception_3(A,s__N,B) :- type_health_2(B), true_location(A,_,C), not s___2b_(B,C,_).
