goal(white,55) :- not true_cell(_,_,bq).
goal(black,55) :- not true_cell(_,_,wq).
goal(black,100) :- true_cell(_,_,wq).
goal(white,100) :- true_cell(_,_,bq).
