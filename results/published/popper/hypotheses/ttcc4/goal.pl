% goal/2: 150 of 828 positives and 1000 of 2484 negatives, seed 0, bias level 1
goal(_,V2) :- V2 = 50, true_step(V3), active(_,_,V3).
goal(_,V2) :- V2 = 50, V3 = 4, V5 = 6, true_cell(V3,V5,_).
goal(_,V2) :- V2 = 50, V5 = 4, V4 = blackknight, true_cell(_,V5,V4).
goal(_,V2) :- V2 = 50, V5 = 5, V4 = whitedisk, true_cell(_,V5,V4).
goal(_,V2) :- V2 = 50, V4 = whitepawn, evenidx(V5), true_cell(_,V5,V4).
goal(_,V2) :- V2 = 50, V5 = 2, V4 = whitechecker, true_cell(_,V5,V4).
