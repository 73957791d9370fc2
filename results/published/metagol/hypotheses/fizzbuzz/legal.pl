% legal_say/2: 100 of 640 positives and 300 of 5440 negatives, seed 0, bias level 0
legal_say(player,fizz).
legal_say(player,buzz).
legal_say(player,B) :- true_count(B).
legal_say(player,fizzbuzz).
