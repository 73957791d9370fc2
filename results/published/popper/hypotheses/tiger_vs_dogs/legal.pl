% legal/2: 150 of 1309 positives and 982 of 1309 negatives, seed 0, bias level 1
legal(V1,_) :- type_agent(V1), \+ true_control(V1).
