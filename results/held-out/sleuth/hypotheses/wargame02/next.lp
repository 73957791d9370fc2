next_blastZone(5,A) :- does_throw(B,s__W,2), true_location(B,_,A).
next_blastZone(4,A) :- does_throw(B,s__W,2), true_location(B,_,A).
next_blastZone(3,A) :- does_throw(B,s__W,2), true_location(B,_,A).
next_blastZone(4,A) :- does_throw(B,s__W,1), true_location(B,_,A).
next_blastZone(A,A) :- does_throw(_,s__W,0), true_location(_,A,B), not s___3c_(A,B).
next_blastZone(A,B) :- does_throw(_,s__W,C), true_blockedNorth(D,A), true_location(terrorist1,E,_), true_location(F,_,D), true_location(_,E,G), cell(C,E), s___3c_(3,A), s___3c_(G,B), not true_health(F,C), not true_location(_,C,A).
next_blastZone(A,6) :- does_throw(B,s__S,2), true_location(B,A,_).
next_blastZone(A,4) :- does_throw(B,s__S,2), true_location(B,A,_).
next_blastZone(A,6) :- does_throw(B,s__S,1), true_location(B,A,_).
next_blastZone(A,A) :- does_throw(_,s__S,1), true_location(_,A,B), not s___3c_(A,B).
next_blastZone(A,7) :- does_throw(B,s__S,0), true_location(B,A,_).
next_blastZone(6,A) :- does_throw(B,s__S,0), true_location(B,_,A).
next_blastZone(A,B) :- does_throw(C,s__S,D), true_blockedEast(D,A), true_location(C,B,E), s___3c_(A,E), not true_blockedNorth(B,_).
next_blastZone(A,5) :- does_throw(_,s__S,B), true_location(_,B,A), not true_location(_,5,_).
next_blastZone(A,8) :- does_throw(B,s__N,1), true_location(B,A,_).
next_blastZone(A,8) :- does_throw(_,s__N,B), true_location(_,B,A), not true_location(_,8,_).
next_blastZone(A,A) :- does_throw(_,s__N,_), true_time(6), s___3e_(A,6).
next_blastZone(6,A) :- does_throw(B,s__E,0), true_location(B,_,A).
next_blastZone(A,B) :- does_throw(C,s__E,D), true_blockedNorth(A,E), true_location(C,F,B), s___3c_(F,A), s___3e_(_,D), not true_location(_,A,E).
next_blastZone(A,B) :- does_throw(C,s__E,D), true_blockedNorth(E,F), true_location(C,F,E), s___2d_(A,D,F), s___3c_(5,B).
next_blastZone(A,B) :- does_throw(C,D,1), true_blockedEast(A,E), true_blockedEast(F,E), true_location(C,F,_), horizontalRelation(D,A,B,F,_), s___2b_(F,2,G), s___3c_(6,B), s___3c_(A,G), not legalThrowDist(A).
next_blastZone(A,B) :- does_throw(_,C,1), true_blockedEast(A,D), s___3c_(5,B), verticalRelation(C,E,B,E,7), not true_location(_,_,8), not true_location(_,_,D), not s___3c_(A,D), not true_location_by_s___2d_(_,A).
next_blastZone(A,B) :- does_throw(_,_,0), true_blockedEast(A,B), s___3c_(6,B), not true_location(_,_,8), not legalThrowDist(A), not true_location_by_s___2d_(_,A).
next_blastZone(A,B) :- does_throw(C,_,0), true_blockedNorth(B,_), true_location(C,A,7), s___3c_(4,B).
next_blastZone(A,B) :- does_throw(C,_,0), true_blockedNorth(_,A), true_location(C,6,B), s___3c_(4,A).
next_blastZone(A,B) :- does_throw(_,_,_), true_blockedNorth(A,C), true_blockedNorth(D,A), true_location(_,E,D), true_time(C), s___3c_(D,B), s___3e_(B,E), not true_blockedNorth(E,_), not true_location(_,B,A), not exception(A).
next_blastZone(A,B) :- does_throw(C,_,D), true_location(C,A,B), not true_blockedEast(D,_).
next_blastZone(A,7) :- does_throw(_,B,C), horizontalRelation(B,A,A,7,_), s___3c_(3,A), not true_location(_,C,A), not s___2b_(C,7,_).
next_blockedEast(A,B) :- true_blockedEast(A,B).
next_blockedNorth(A,B) :- true_blockedNorth(A,B).
next_health(A,0) :- does_step(B,s__W), true_blockedEast(C,_), true_location(A,C,D), true_location(B,C,_), s___3c_(5,D), not true_blockedNorth(D,C), not true_location(_,7,8), not true_location(_,2,D).
next_health(A,B) :- does_step(C,D), true_blockedNorth(E,_), true_health(A,B), true_health(F,B), true_location(F,E,G), true_location(C,H,_), D != s__E, not true_location(terrorist4,H,E), not true_time(4), not true_time(G), not legalThrowDist(G), not s___3c_(E,G), not changes(A).
next_health(soldier,0) :- does_step(_,A), true_health(B,C), true_location(soldier,D,E), true_location(B,D,F), s___2b_(F,C,E), A != s__W, not true_blockedNorth(D,D), not true_location(terrorist1,_,D), not true_time(10).
next_health(A,B) :- does_throw(C,_,0), true_blockedEast(D,E), true_blockedEast(F,E), true_location(A,G,D), true_location(C,G,F), true_location_by_s___2d_(A,B).
next_health(A,0) :- does_throw(_,B,C), true_blockedEast(D,E), true_blockedNorth(F,E), true_location(A,E,G), true_location(_,H,_), true_time(I), horizontalRelation(s__W,D,E,G,I), index(C), type(A,horizontalTerrorist), not true_blockedNorth(I,G), not true_location(_,F,G), not horizontalRelation(B,F,_,_,_), not verticalRelation(B,E,F,H,G).
next_health(A,1) :- does_throw(_,_,B), true_blockedNorth(C,D), true_location(A,C,D), index(B), not does_throw(_,s__S,_).
next_health(A,B) :- true_blockedEast(C,_), true_blockedNorth(D,5), true_health(A,B), true_location(A,D,C), A != terrorist4, not true_location(_,5,8).
next_health(A,B) :- true_blockedEast(_,C), true_health(A,B), true_location(A,_,C), not changes(A), not exception_2.
next_health(A,B) :- true_blockedNorth(C,_), true_health(A,B), true_health(D,B), true_location(A,E,F), true_location(D,C,G), true_location_by_s___2d_(D,_), not does_step(D,_), not true_location(terrorist2,_,G), not true_location(_,E,8), not legalThrowDist(G), not s___2b_(F,B,C).
next_health(A,B) :- true_health(A,B), not does_throw(_,s__W,_), not does_throw(_,s__S,_), not true_location(_,5,8), not true_location(A,6,_), not true_location(A,_,7), not condition_2, not condition_3, not condition_4.
next_health(A,B) :- true_health(A,B), true_location(A,C,D), not does_step(_,s__W), not does_throw(_,s__S,_), not true_blockedNorth(D,C), not true_location(terrorist4,5,_), not true_location(terrorist1,7,_), not true_location(_,8,6), not true_location(_,5,8), not true_location(_,5,5), not true_location(_,D,6).
next_health(A,B) :- true_health(A,B), true_location(A,_,C), not true_location(_,6,C), not true_location(_,5,8), not exception_3(A).
next_health(A,B) :- true_health(A,B), role(C), not does_throw(_,s__S,_), not true_location(A,_,7), not true_location(C,6,_), not condition_2, not condition_3, not condition_4, not exception_4.
next_health(A,B) :- true_health(A,B), type(A,horizontalTerrorist), not does_throw(_,_,_).
next_health(soldier,0) :- true_location(terrorist4,A,_), true_location(_,A,B), s___3c_(A,B), not true_blockedNorth(B,A), not true_health(terrorist1,0), not true_location(grenade,_,_), not true_location(_,7,2), not true_location(_,3,_).
next_health(soldier,A) :- type_health_2(A), true_location(B,5,_), condition(_,8), not true_health(B,A), not s___3c_(_,A).
next_health(soldier,0) :- true_location(_,A,8), true_location(_,A,7).
next_health(soldier,1) :- true_location(_,A,B), s___3c_(B,A), not true_health(terrorist1,1), not true_location(_,_,3).
next_holding(A,grenade) :- type_agent(A), does_step(_,s__W), true_location(grenade,_,B), true_location(_,7,B).
next_holding(A,grenade) :- type_agent(A), does_step(_,s__S), true_location(grenade,B,_), true_location(_,B,6).
next_holding(A,flag) :- type_agent(A), does_step(_,s__S), true_location(flag,B,_), true_location(_,B,5).
next_holding(A,B) :- type_agent(A), true_holding(_,B), not does_throw(_,_,_).
next_location(A,B,C) :- does_step(A,s__W), true_health(A,D), true_location(A,E,C), s___2d_(E,D,B).
next_location(A,B,C) :- does_step(A,s__E), true_location(A,D,C), s___3c_(6,D), verticalRelation(s__N,C,B,_,D), next_blockedNorth(_,C).
next_location(A,B,C) :- does_step(A,D), true_blockedEast(B,E), true_location(A,F,C), horizontalRelation(D,B,C,F,_), s___2b_(E,E,F), s___3e_(B,E).
next_location(A,B,C) :- does_step(A,D), true_location(A,B,E), true_location(A,F,G), nSteps(1,H,B,C,F,G), verticalRelation(D,E,_,_,_), H != D.
next_location(A,B,C) :- does_step(_,s__N), true_blockedNorth(B,C), true_location(A,B,C).
next_location(A,B,C) :- does_step(_,s__E), true_blockedEast(D,C), true_location(A,D,_), s___3c_(C,B), true_location_by_s___2d_(A,5), not true_blockedEast(_,B).
next_location(A,7,B) :- does_step(_,s__E), true_location(A,5,C), true_location(_,6,7), cell(7,B), not s___3c_(B,C).
next_location(A,B,C) :- does_step(_,D), true_blockedEast(C,_), true_blockedEast(E,F), true_location(terrorist4,E,G), true_location(A,E,C), horizontalRelation(D,B,_,E,_), not true_blockedEast(E,B), not s___2b_(B,F,_), not s___3e_(B,G).
next_location(A,B,C) :- does_step(D,E), true_blockedEast(F,B), true_location(terrorist1,G,F), true_location(A,G,H), true_location(D,_,F), s___3c_(6,H), s___3c_(F,C), verticalRelation(E,B,C,G,B).
next_location(A,B,C) :- does_step(_,D), true_blockedEast(E,C), true_location(A,B,C), nSteps(C,D,E,_,_,_), not does_step(_,s__N), not true_blockedEast(_,B), not role(A), not exception_5(A,B), not exception_6.
next_location(A,B,C) :- does_step(D,E), true_location(A,B,C), verticalRelation(E,B,C,_,7), next_blockedNorth(B,_), not true_location(D,_,C).
next_location(A,B,C) :- does_step(D,E), true_location(A,B,C), verticalRelation(E,B,C,_,6), next_blockedNorth(B,_), not true_location(D,_,C).
next_location(A,B,C) :- true_blockedEast(B,D), true_location(A,D,E), nSteps(F,_,B,C,D,E), s___3c_(F,D), not true_blockedEast(D,_), not true_time(49), not true_location_by_s___2d_(terrorist5,0).
next_location(A,B,C) :- true_blockedEast(D,B), true_blockedNorth(E,D), true_location(terrorist5,B,C), true_location(A,B,C), true_location(_,B,E), not s___2b_(C,D,E), not s___3c_(C,B).
next_location(A,B,C) :- true_blockedEast(_,C), true_location(A,B,C), not true_blockedNorth(3,C), not true_location(soldier,B,_).
next_location(A,B,C) :- true_blockedNorth(B,C), true_location(A,B,C), not does_step(_,_).
next_location(A,B,C) :- true_location(grenade,_,B), true_location(A,5,D), cell(B,C), true_location_by_s___2d_(soldier,_), not s___3c_(C,D), not next_holding(_,_).
next_location(A,2,B) :- true_location(terrorist1,2,_), true_location(A,2,B), not does_step(_,s__N).
next_location(soldier,A,B) :- true_location(soldier,A,B), not does_step(soldier,_).
next_location(A,B,C) :- true_location(A,B,C), not true_health(A,1), not next_holding(_,A).
next_location(A,B,C) :- true_location(A,D,E), true_location(_,D,F), cell(B,C), not legalThrowDist(D), not s___3c_(C,E), not s___3c_(F,C).
next_time(A) :- true_time(B), s___2b_(B,1,A).
true_location_by_s___2d_(A,B) :- true_location(A,C,D), s___2d_(C,D,B).
exception(A) :- true_location(_,A,_).
changes(soldier) :- does_step(_,A), true_health(B,C), true_location(soldier,D,E), true_location(B,D,F), s___2b_(F,C,E), A != s__W, not true_blockedNorth(D,D), not true_location(terrorist1,_,D), not true_time(10).
changes(soldier) :- true_location(terrorist4,A,_), true_location(_,A,B), s___3c_(A,B), not true_blockedNorth(B,A), not true_health(terrorist1,0), not true_location(grenade,_,_), not true_location(_,7,2), not true_location(_,3,_).
changes(A) :- does_step(B,s__W), true_blockedEast(C,_), true_location(A,C,D), true_location(B,C,_), s___3c_(5,D), not true_blockedNorth(D,C), not true_location(_,7,8), not true_location(_,2,D).
changes(soldier) :- true_location(_,A,8), true_location(_,A,7).
condition(A,B) :- true_location(soldier,A,B), not does_step(soldier,_).
exception_2 :- true_location(_,_,7), not condition(7,_).
condition_2 :- true_location(_,A,8), true_location(_,A,7).
condition_3 :- true_location(terrorist4,A,_), true_location(_,A,B), s___3c_(A,B), not true_blockedNorth(B,A), not true_health(terrorist1,0), not true_location(grenade,_,_), not true_location(_,7,2), not true_location(_,3,_).
condition_4 :- does_step(_,A), true_health(B,C), true_location(soldier,D,E), true_location(B,D,F), s___2b_(F,C,E), A != s__W, not true_blockedNorth(D,D), not true_location(terrorist1,_,D), not true_time(10).
exception_3(A) :- true_blockedEast(B,_), true_location(A,C,B), true_location(_,C,6).
exception_3(A) :- type_health_1(A), true_location(_,B,B), not does_throw(A,_,_).
exception_4 :- true_location(_,5,8), not does_step(_,s__S), not does_step(_,s__E).
exception_4 :- true_time(7).
exception_5(A,1) :- type_holding_2(A), A != terrorist2.
exception_6 :- true_location(_,A,3), not does_step(_,s__W), not true_blockedNorth(A,_).
