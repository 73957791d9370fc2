% terminal/0: 8 of 76 positives and 100 of 768 negatives, seed 0, bias level 0
terminal :- true_isplayer(5,8,red).
terminal :- true_isplayer(8,6,blue).
