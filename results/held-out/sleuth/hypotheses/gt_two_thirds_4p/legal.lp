legal_guess(A,B) :- type_agent(A), guessableNumber(B).
