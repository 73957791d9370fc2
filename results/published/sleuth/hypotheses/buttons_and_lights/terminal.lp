terminal :- true(7).
