% Untyped metarules, through which Metagol can invent predicates. E is the example.
% They follow the typed ones, which task.pl lists for the arities of its task.

metarule(call0,      [P,Q],     [P,E],     [[Q,E]]).
metarule(call1,      [P,Q],     [P,E,A],   [[Q,E,A]]).
metarule(call2,      [P,Q],     [P,E,A,B], [[Q,E,A,B]]).
metarule(some1,      [P,Q],     [P,E],     [[Q,E,_]]).
metarule(fix1,       [P,Q,C],   [P,E],     [[Q,E,C]]).
metarule(fix2,       [P,Q,C,D], [P,E],     [[Q,E,C,D]]).
metarule(curry,      [P,Q,C],   [P,E,A],   [[Q,E,A,C]]).
metarule(when0,      [P,Q,R],   [P,E],     [[Q,E],[R,E]]).
metarule(when1,      [P,Q,R],   [P,E,A],   [[Q,E,A],[R,E]]).
metarule(when2,      [P,Q,R],   [P,E,A,B], [[Q,E,A,B],[R,E]]).
metarule(when3,      [P,Q,R],   [P,E,A,B,C], [[Q,E,A,B,C],[R,E]]).
metarule(both1,      [P,Q,R],   [P,E,A],   [[Q,E,A],[R,E,A]]).
metarule(for_first,  [P,Q,R],   [P,E,A,B], [[Q,E,A,B],[R,E,A]]).
metarule(step1,      [P,Q,R],   [P,E,A],   [[Q,E,B],[R,B,A]]).
metarule(step2,      [P,Q,R],   [P,E,A,B], [[Q,E,A,C],[R,C,B]]).
