% Runs Aleph on task.b, task.f and task.n in the current folder, and writes hypothesis.pl:
%
%     swipl -g "run('/path/to/aleph_orig.pl', 60)" -t halt run.pl

:- use_module(library(broadcast)).
% Not all of it: some copies of Aleph define an alarm/3 of their own.
:- use_module(library(time), [call_with_time_limit/2]).

run(Aleph, Seconds) :-
    get_time(Start),
    consult(Aleph),
    read_all(task),
    listen(start(sat(_)), iggp_check_progress),
    get_time(Now),
    Left is max(0.01, Start + Seconds - Now),
    catch(call_with_time_limit(Left, induce), Stop, iggp_stopped(Stop)),
    (   '$aleph_global'(rules, _)
    ->  write_rules('hypothesis.pl')
    ;   true
    ).

% A positive for which Aleph finds no clause costs a full search, and joins the theory as a fact.
% After several of those, the time is better spent under a wider bias.
iggp_check_progress :-
    aggregate_all(count, iggp_bare_example, Count),
    (   Count >= 5
    ->  throw(iggp_stuck)
    ;   true
    ).

iggp_bare_example :-
    '$aleph_global'(theory, theory(_, _, Clause, _, _)),
    ground(Clause).

iggp_stopped(iggp_stuck) :- !.
iggp_stopped(error(resource_error(_), _)) :- !,
    writeln('% out of stack').
iggp_stopped(Stop) :-
    functor(Stop, time_limit_exceeded, _), !,
    writeln('% out of time').
iggp_stopped(Error) :-
    throw(Error).
