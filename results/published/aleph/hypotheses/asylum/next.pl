% next_color/2: 60 of 10592 positives and 200 of 10720 negatives, seed 0, bias level 0
next_color(B,C) :- true_color(B,C), true_control(white), true_strength(C,16).
next_color(B,C) :- does_move(_,b,_,_,_), true_color(B,C).
next_color(B,C) :- does_place(_,_,_,_), true_color(B,C).
next_color(B,C) :- does_move(_,_,_,g,_), true_color(B,C), true_control(black).
next_color(B,C) :- does_move(_,_,F,e,F), true_color(B,C).
next_color(B,C) :- true_color(B,C), true_control(C).
next_color(B,C) :- does_move(_,d,_,_,_), true_color(B,C).
next_color(B,C) :- true_color(B,C), C = black, true_location(h,_,B).
next_color(B,C) :- does_move(_,e,_,_,_), true_color(B,C).
next_color(B,C) :- true_color(B,C), true_location(c,_,B).
next_color(B,C) :- does_move(_,_,_,f,_), true_color(B,C).
next_color(B,C) :- does_move(C,_,_,F,G), true_location(F,G,B).
% next_control/1: 60 of 333 positives and 200 of 333 negatives, seed 0, bias level 1
next_control(B) :- type_agent(B), \+ true_control(B).
% next_location/3: 60 of 10313 positives and 200 of 671671 negatives, seed 0, bias level 0
next_location(B,C,D) :- true_location(B,C,D).
next_location(B,C,_) :- does_move(black,_,_,B,C).
% next_step/1: 60 of 331 positives and 200 of 33302 negatives, seed 0, bias level 0
next_step(B) :- true_step(C), pp(C,B).
% next_strength/2: 60 of 662 positives and 200 of 66604 negatives, seed 0, bias level 0
next_strength(B,C) :- true_control(B), true_strength(B,C).
next_strength(B,C) :- does_move(_,d,_,_,_), true_strength(B,C), true_strength(white,C).
next_strength(B,C) :- does_place(_,_,_,_), true_strength(B,C).
next_strength(B,C) :- does_move(_,E,_,E,5), true_strength(B,C).
next_strength(B,C) :- true_strength(white,D), true_strength(B,15), pp(C,D).
next_strength(B,C) :- true_strength(B,C), C = 17.
next_strength(B,C) :- does_move(_,_,_,_,6), true_strength(B,C).
next_strength(B,C) :- does_move(_,_,_,_,2), true_strength(B,C).
next_strength(B,C) :- does_move(_,_,_,_,4), true_strength(B,C).
next_strength(B,C) :- does_move(_,_,F,_,F), true_strength(B,C).
next_strength(B,C) :- does_move(B,_,_,_,3), true_strength(B,G), pp(G,C).
next_strength(B,C) :- does_move(B,_,_,c,_), true_strength(B,G), pp(G,C).
