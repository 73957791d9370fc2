next_guessed(A,B) :- does_guess(A,B).
