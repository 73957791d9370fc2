goal(A,46) :- type_agent(A), true_cell(3,5,B), true_cell(3,4,B), true_cell(_,1,B), true_fired(5), true_moved(6).
goal(A,54) :- type_agent(A), true_cell(3,5,B), true_cell(2,1,B), true_cell(C,_,_), true_fired(C), true_moved(D), successor(D,C), not true_ship(_,C).
goal(A,50) :- type_agent(A), true_cell(3,5,B), true_cell(C,_,B), true_fired(C), true_moved(5), true_ship(_,D), successor(D,C).
goal(A,42) :- type_agent(A), true_cell(3,4,B), true_cell(C,_,B), true_fired(C), true_moved(7), true_ship(_,D), successor(D,C).
goal(A,36) :- type_agent(A), true_cell(B,5,C), true_cell(B,D,C), true_cell(E,D,C), true_cell(E,F,C), true_fired(G), true_moved(6), true_ship(B,D), successor(D,H), successor(B,E), successor(F,D), successor_2_times(_,B), successor_4_times(_,D), successor_closure(H,G).
goal(A,48) :- type_agent(A), true_cell(B,3,C), true_cell(B,D,C), true_cell(E,D,C), true_cell(E,F,C), true_fired(G), true_moved(3), true_ship(B,D), successor(D,H), successor(B,E), successor(F,D), successor_2_times(_,B), successor_4_times(_,D), successor_closure(H,G).
goal(A,0) :- type_agent(A), true_cell(_,_,y).
goal(A,0) :- type_agent(A), true_cell(_,_,x).
goal(A,0) :- type_agent(A), true_cell(_,_,w).
goal(A,0) :- type_agent(A), true_cell(_,_,v).
goal(A,0) :- type_agent(A), true_cell(_,_,u).
goal(A,0) :- type_agent(A), true_cell(_,_,t).
goal(A,0) :- type_agent(A), true_cell(_,_,star).
goal(A,0) :- type_agent(A), true_cell(_,_,s).
goal(A,0) :- type_agent(A), true_cell(_,_,r).
goal(A,0) :- type_agent(A), true_cell(_,_,q).
goal(A,0) :- type_agent(A), true_cell(_,_,p).
goal(A,0) :- type_agent(A), true_cell(_,_,o).
goal(A,0) :- type_agent(A), true_cell(_,_,n).
goal(A,0) :- type_agent(A), true_cell(_,_,m).
goal(A,0) :- type_agent(A), true_cell(_,_,l).
goal(A,0) :- type_agent(A), true_cell(_,_,k).
goal(A,0) :- type_agent(A), true_cell(_,_,j).
goal(A,0) :- type_agent(A), true_cell(_,_,i).
goal(A,0) :- type_agent(A), true_cell(_,_,h).
goal(A,0) :- type_agent(A), true_cell(_,_,g).
goal(A,0) :- type_agent(A), true_cell(_,_,f).
goal(A,0) :- type_agent(A), true_cell(_,_,e).
goal(A,0) :- type_agent(A), true_cell(_,_,d).
goal(A,0) :- type_agent(A), true_cell(_,_,c).
goal(A,0) :- type_agent(A), true_cell(_,_,b).
goal(A,0) :- type_agent(A), true_cell(_,_,a).
goal(A,44) :- type_agent(A), true_cell(B,C,_), true_fired(D), true_moved(4), true_ship(_,E), successor_3_times(B,E), successor_5_times(C,D), not exception.
goal(A,24) :- type_agent(A), true_fired(22), not true_moved(5), not condition.
goal(A,24) :- type_agent(A), true_fired(21), not true_moved(5), not condition.
goal(A,24) :- type_agent(A), true_fired(19), not true_moved(5), not condition.
goal(A,24) :- type_agent(A), true_fired(17), not true_moved(5), not condition.
goal(A,56) :- type_agent(A), true_fired(4), true_moved(6), not condition.
goal(A,64) :- type_agent(A), true_fired(4), true_moved(4), not condition.
goal(A,68) :- type_agent(A), true_fired(4), true_moved(3), not condition.
goal(A,74) :- type_agent(A), true_fired(3), true_moved(4), not condition.
goal(A,78) :- type_agent(A), true_fired(3), true_moved(3), not condition.
goal(A,24) :- type_agent(A), true_moved(15), not true_fired(5), not condition.
goal(A,24) :- type_agent(A), true_moved(13), not true_fired(5), not condition.
goal(A,24) :- type_agent(A), true_moved(11), not true_fired(5), not condition.
goal(A,24) :- type_agent(A), true_moved(10), not true_fired(5), not condition.
goal(A,28) :- type_agent(A), true_moved(8), not true_fired(5), not condition.
goal(A,32) :- type_agent(A), true_moved(7), not true_fired(5), not condition.
goal(A,40) :- type_agent(A), true_moved(5), not true_fired(5), not condition.
successor_2_times(A,B) :- successor(A,C), successor(C,B).
successor_4_times(A,B) :- successor(A,C), successor(C,D), successor(D,E), successor(E,B).
successor_closure(A,B) :- successor(A,B).
successor_closure(A,B) :- successor(A,C), successor_closure(C,B).
successor_3_times(A,B) :- successor(A,C), successor(C,D), successor(D,B).
successor_5_times(A,B) :- successor(A,C), successor(C,D), successor(D,E), successor(E,F), successor(F,B).
exception :- not true_cell(3,5,dot).
condition :- true_cell(_,_,t).
condition :- true_cell(_,_,a).
condition :- true_cell(_,_,u).
condition :- true_cell(_,_,s).
condition :- true_cell(_,_,q).
condition :- true_cell(_,_,p).
condition :- true_cell(_,_,o).
condition :- true_cell(_,_,r).
condition :- true_cell(_,_,m).
condition :- true_cell(_,_,b).
condition :- true_cell(_,_,j).
condition :- true_cell(_,_,v).
condition :- true_cell(_,_,k).
condition :- true_cell(_,_,n).
condition :- true_cell(_,_,l).
condition :- true_cell(_,_,h).
condition :- true_cell(_,_,d).
condition :- true_cell(_,_,g).
condition :- true_cell(_,_,f).
condition :- true_cell(_,_,c).
condition :- true_cell(_,_,e).
condition :- true_cell(_,_,i).
condition :- true_cell(_,_,w).
condition :- true_cell(_,_,star).
condition :- true_cell(_,_,x).
condition :- true_cell(_,_,y).
