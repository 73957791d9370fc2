next(white) :- does(_,pedal), true(green).
next(A) :- does(_,pedal), true(A), A != white, A != green.
next(white) :- does(_,lever), true(white).
next(amber) :- does(_,lever), true(red).
next(green) :- does(_,lever), true(amber).
next(red) :- does(_,button), not true(red).
next(A) :- does(_,button), true(A), A != red.
next_step(A) :- true_step(B), tick(B,A).
