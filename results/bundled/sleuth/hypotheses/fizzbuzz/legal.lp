legal_say(A,B) :- type_agent(A), true_count(B).
legal_say(A,B) :- type_agent(A), word(B).
