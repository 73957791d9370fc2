% Runs Metagol on task.pl in the current folder, and writes hypothesis.pl:
%
%     swipl -g "run('/path/to/metagol.pl', 60)" -t halt run.pl
%
% Metagol returns a program for all its positives or nothing. So with cover(true), if it does not
% soon solve the whole task, it is given a batch of positives at a time. Every clause is Metagol's.

:- use_module(library(time)).
:- dynamic pos/1, neg/1, form/2, cover/1, inferences/1.

run(Metagol, Seconds) :-
    get_time(Start),
    use_module(Metagol),
    consult('task.pl'),
    findall(Atom, pos(Atom), Pos),
    findall(Atom, neg(Atom), Neg),
    get_time(Now),
    Left is max(0.01, Start + Seconds - Now),
    setup_call_cleanup(
        open('hypothesis.pl', write, _, [alias(hypothesis)]),
        catch(call_with_time_limit(Left, solve(Pos, Neg)), Stop, stopped(Stop)),
        close(hypothesis)).

stopped(error(resource_error(_), _)) :- !,
    writeln('% out of stack').
stopped(Stop) :-
    functor(Stop, time_limit_exceeded, _), !,
    writeln('% out of time').
stopped(Error) :-
    throw(Error).

solve(Pos, Neg) :-
    cover(false), !,
    (   learn(Pos, Neg, Program)
    ->  save(Program)
    ;   true
    ).
solve(Pos, Neg) :-
    attempt(Pos, Neg, Program), !,
    save(Program).
solve(Pos, Neg) :-
    abolish(metagol:max_clauses/1),
    assertz(metagol:max_clauses(1)),
    in_batches(Pos, Neg, 3).

% Give up after a number of positives for which there is no clause.
in_batches([], _, _) :- !.
in_batches(_, _, 0) :- !.
in_batches([Seed|Pos], Neg, Lives) :-
    (   attempt([Seed], Neg, First)
    ->  widen(Pos, [Seed], Neg, 4, First, Program),
        save(Program),
        exclude(proves(Program), Pos, Rest),
        in_batches(Rest, Neg, Lives)
    ;   succ(Fewer, Lives),
        in_batches(Pos, Neg, Fewer)
    ).

% Add a positive that the program misses to the batch, until several in a row cannot be added.
widen([], _, _, _, Program, Program) :- !.
widen(_, _, _, 0, Program, Program) :- !.
widen([Next|Pos], Batch, Neg, Lives, Program0, Program) :-
    (   proves(Program0, Next)
    ->  widen(Pos, [Next|Batch], Neg, Lives, Program0, Program)
    ;   attempt([Next|Batch], Neg, Wider)
    ->  widen(Pos, [Next|Batch], Neg, 4, Wider, Program)
    ;   succ(Fewer, Lives),
        widen(Pos, Batch, Neg, Fewer, Program0, Program)
    ).

attempt(Pos, Neg, Program) :-
    inferences(Limit),
    call_with_inference_limit(once(learn(Pos, Neg, Program)), Limit, Result),
    Result \== inference_limit_exceeded.

proves([Metasub], Atom) :-
    metagol:metasub_to_clause(Metasub, Clause),
    (   Clause = (Head :- Body)
    ->  \+ \+ (Head = Atom, Body)
    ;   \+ Clause \= Atom
    ).

save(Program) :-
    with_output_to(string(Text), pprint(Program)),
    write(hypothesis, Text),
    flush_output(hypothesis).
