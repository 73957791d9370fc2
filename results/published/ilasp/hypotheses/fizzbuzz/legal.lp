% legal_say/2: 8 of 640 positives and 100 of 5440 negatives, seed 0, bias level 0
legal_say(player,fizz).
legal_say(player,buzz).
legal_say(player,V0) :- true_count(V0).
