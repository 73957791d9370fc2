% goal/2: 150 of 828 positives and 1000 of 2484 negatives, seed 0, bias level 1
goal(_,V2) :- V2 = 50, V5 = 5, V4 = whitedisk, true_cell(_,V5,V4).
goal(_,V2) :- V2 = 50, V5 = blackknight, plus2(V4,V3), true_cell(V4,V3,V5).
goal(_,V2) :- V2 = 50, V5 = 2, evenidx(V3), true_cell(V3,V5,_).
goal(_,V2) :- V2 = 50, V5 = whiteknight, chute(V4), true_cell(V4,V3,V5), oddidx(V3).
goal(V1,V2) :- V1 = white, true_control(V1), V2 = 50, V5 = whitedisk, true_cell(_,_,V5).
goal(_,V2) :- V2 = 50, V5 = blackknight, chute(V3), true_cell(V3,V4,V5), oddsquare(V3,V4).
