legal_ride(A,B) :- type_direction(B), true_heading(A,C), not opposite(B,C).
