% legal_say/2: 60 of 640 positives and 200 of 5440 negatives, seed 0, bias level 0
legal_say(_,C) :- C = fizz.
legal_say(_,C) :- C = buzz.
legal_say(_,C) :- true_count(C).
legal_say(_,C) :- C = fizzbuzz.
