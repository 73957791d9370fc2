% goal/2: 4 of 4 positives and 300 of 5268 negatives, seed 0, bias level 2
goal(black,100) :- true_at(B,2,x), true_at(3,B,_).
goal(black,100) :- true_at(B,_,wall), true_at(B,1,obj2).
goal(black,100) :- true_at(2,B,_), true_at(1,B,obj1).
