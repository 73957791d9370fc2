goal(A,0) :- type_agent(A), not has_other_value(_).
goal(A,100) :- type_agent(A), true_color(r6,B), true_color(r5,blue), true_color(r4,green), B != green, not true_color(r1,green).
has_other_value(A) :- type_agent(A), true_color(r6,B), true_color(r5,blue), true_color(r4,green), B != green, not true_color(r1,green).
