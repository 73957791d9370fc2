% legal/2: 150 of 1638 positives and 819 of 819 negatives, seed 0, bias level 1
legal(V1,_) :- type_agent(V1), \+ true_control(V1).
% legal_place/3: 150 of 27183 positives and 1000 of 171834 negatives, seed 0, bias level 0
legal_place(V1,V2,_) :- true_step(V4), true_cell(V2,V4,V1).
legal_place(_,V2,V3) :- V3 = 3, redend(V2,V4), true_step(V4).
legal_place(_,V2,V3) :- redend(V2,V3), redbeg(V5,V4), true_connected(V3,V5,V4).
legal_place(_,V2,V3) :- V3 = 3, true_step(V4), imaginary(V2,V4).
legal_place(_,V2,V3) :- middle(V2,V3), succ(V3,V4), true_step(V4).
legal_place(_,V2,V3) :- V2 = e, true_step(V3), true_connected(_,V2,_).
legal_place(_,_,V3) :- nextcol(V3,V4), true_step(V4), true_connected(V3,_,V4).
legal_place(_,V2,V3) :- V2 = g, redend(V5,V4), true_connected(V4,V5,V3).
legal_place(V1,_,V3) :- nextcol(V4,V3), true_connected(V3,V5,V4), true_cell(V5,V3,V1).
