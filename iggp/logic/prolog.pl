/*  Which target atoms does a hypothesis prove? Run by prolog.py.

An atom is predicted when its ground query succeeds. Asking each would take too long, so a target
is asked once, with attributed variables that stand for its arguments. Resolution does not care
when they get their values. Every other goal does (negation, arithmetic, a predicate with a cut),
so there the variables in reach first take each value of their domain. An open query that passes
the inference limit or raises an error is split on its first argument, down to ground queries.

The hypothesis is never consulted. Its clauses are read as data and rebuilt from the task's
predicates, its own, and the built-ins listed here.
*/

:- module(iggp, [main/0]).

% Loaded now, because loading on first use would count as inferences of a query.
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(dif)).
:- use_module(library(lists)).

:- dynamic limit/1, asked/1, target/2, domain/2, listed/1, partly_listed/1, given/1, static/1.
:- dynamic fact/2, example/1, own/1, cuts/1.

main :-
    set_prolog_flag(gc_thread, false),
    read_clauses('task.pl', Task),
    forall(member(_-Fact, Task), assertz(Fact)),
    setup_call_cleanup(
        open('answer.txt', write, Out, [encoding(utf8)]),
        catch(answer(Out), unreadable(Line, Format, Arguments),
              format(Out, "unreadable ~w ~@~n", [Line, format(Format, Arguments)])),
        close(Out)).

answer(Out) :-
    read_clauses('hypothesis.pl', Terms),
    convlist(rule, Terms, Rules),
    forall(member(rule(_, Head, Body), Rules), note(Head, Body)),
    (   Rules \== [], \+ ( asked(Target), own(Target) )
    ->  format(Out, "no_target~n", [])
    ;   load(Rules),
        aggregate_all(count, (member(rule(_, H, B), Rules), (literal(H, _) ; literal(B, _))), Size),
        format(Out, "literals ~d~n", [Size]),
        forall(example(Ids), answer_example(Out, Ids))
    ).

% Reading

read_clauses(File, Terms) :-
    setup_call_cleanup(open(File, read, In, [encoding(utf8)]), read_rest(In, Terms), close(In)).

read_rest(In, Terms) :-
    catch(read_term(In, Term, [term_position(Position), quasi_quotations(_)]),
          error(syntax_error(Cause), Place),
          ( arg(2, Place, At), throw(unreadable(At, "syntax error: ~w", [Cause])) )),
    (   Term == end_of_file
    ->  Terms = []
    ;   stream_position_data(line_count, Position, Line),
        Terms = [Line-Term|Rest],
        read_rest(In, Rest)
    ).

rule(Line-Term, rule(Line, Head, Body)) :-
    \+ ( harmless(Directive), subsumes_term((:- Directive), Term) ),
    (   subsumes_term((_ :- _), Term) -> Term = (Head :- Body) ; Term = Head, Body = true ),
    (   subsumes_term((:- _), Head)
    ->  throw(unreadable(Line, "a hypothesis may not use the directive ~q", [Head]))
    ;   callable(Head), \+ control(Head, _, _, _), \+ special(Head), \+ empty_brackets(Head)
    ->  true
    ;   throw(unreadable(Line, "not a clause: ~q", [Term]))
    ).

harmless(dynamic(_)).
harmless(discontiguous(_)).
harmless(style_check(_)).
harmless(use_module(library(_))).

special(_:_).
special((_ --> _)).
special((_ => _)).
special((?- _)).
special([_|_]).
special({_}).

empty_brackets(Term) :- compound(Term), compound_name_arity(Term, _, 0).

note(Head, Body) :-
    functor(Head, Name, Arity),
    (   own(Name/Arity) -> true ; assertz(own(Name/Arity)) ),
    (   \+ cuts(Name/Arity), sub_term(Cut, Body), Cut == ! -> assertz(cuts(Name/Arity)) ; true ).

literal(Goal, Literal) :-
    (   control(Goal, Goals, _, _)
    ->  member(Inner, Goals), literal(Inner, Literal)
    ;   Goal \== true, Goal \== !, Literal = Goal
    ).

% Rebuilding. Names get a prefix, so that the task's predicates shadow Prolog's own.

load(Rules) :-
    forall(known(Name/Arity), ( atom_concat('has ', Name, Has), dynamic(Has/Arity) )),
    forall(cuts(Name/Arity),
           ( functor(Head, Name, Arity), renamed('has ', Head, Outer), renamed('cut ', Head, Inner),
             assertz((Outer :- label(Head), Inner)) )),
    forall(static(Atom), ( stored(Atom, Fact), assertz(Fact) )),
    forall(member(rule(Line, Head, Body), Rules),
           ( stored(Head, NewHead), goal(Line, Body, NewBody), assertz((NewHead :- NewBody)) )),
    forall(retract(fact(Id, Atom)), ( stored(Atom, Fact), assertz(fact(Id, Fact)) )).

known(Predicate) :- own(Predicate) ; given(Predicate).

stored(Atom, Stored) :-
    functor(Atom, Name, Arity),
    (   cuts(Name/Arity) -> renamed('cut ', Atom, Stored) ; renamed('has ', Atom, Stored) ).

renamed(Prefix, Atom, Renamed) :-
    Atom =.. [Name|Arguments],
    atom_concat(Prefix, Name, NewName),
    Renamed =.. [NewName|Arguments].

goal(Line, Goal, _) :-
    ( \+ callable(Goal) ; empty_brackets(Goal) ), !,
    throw(unreadable(Line, "a goal must be a predicate with its arguments", [])).
goal(Line, Goal, New) :-
    control(Goal, Goals, NewGoals, New), !,
    maplist(goal(Line), Goals, NewGoals).
goal(_, distinct(X, Y), (label(X-Y), Test)) :-
    \+ own(distinct/2), !,
    (   static(distinct(_, _))
    ->  Test = ( ground(X-Y) -> X \== Y ; 'has distinct'(X, Y) )
    ;   Test = ( ground(X-Y) -> X \== Y ; dif(X, Y) )
    ).
goal(Line, Goal, New) :-
    functor(Goal, Name, Arity),
    (   known(Name/Arity) -> renamed('has ', Goal, New)
    ;   memberchk(Name/Arity, [true/0, fail/0, false/0, !/0, (=)/2]) -> New = Goal
    ;   built_in(Name/Arity) -> New = (label(Goal), Goal)
    ;   collects(Goal, Inner, NewInner, Call)
    ->  quantified(Line, Inner, NewInner), New = (label(Goal), Call)
    ;   Goal =.. [call, Closure|Extra], callable(Closure), \+ empty_brackets(Closure)
    ->  Closure =.. Parts, append(Parts, Extra, All), Called =.. All,
        goal(Line, Called, NewCalled), New = (label(Goal), call(NewCalled))
    ;   ( special(Goal) ; functor(Any, Name, Arity), predicate_property(user:Any, defined) )
    ->  throw(unreadable(Line, "a hypothesis may not call ~q", [Name/Arity]))
    ;   New = fail
    ).

quantified(Line, Goal, New) :-
    (   subsumes_term(_^_, Goal)
    ->  Goal = Variables^Inner, New = Variables^NewInner, quantified(Line, Inner, NewInner)
    ;   goal(Line, Goal, New)
    ).

%!  control(+Goal, -InnerGoals, -NewInnerGoals, -NewGoal)
control((A, B), [A, B], [X, Y], (X, Y)).
control((A ; B), Goals, NewGoals, New) :-
    (   nonvar(A), A =.. [Arrow, If, Then], memberchk(Arrow, [->, *->])
    ->  Goals = [If, Then, B], NewGoals = [X, Y, Z], Branch =.. [Arrow, X, Y],
        New = (label(If), (Branch ; Z))
    ;   Goals = [A, B], NewGoals = [X, Y], New = (X ; Y)
    ).
control((A -> B), [A, B], [X, Y], (label(A), (X -> Y))).
control(\+ A, [A], [X], (label(A), \+ X)).
control(not(A), [A], [X], (label(A), \+ X)).
control(once(A), [A], [X], (label(A), once(X))).
control(forall(A, B), [A, B], [X, Y], (label(A-B), forall(X, Y))).

collects(findall(T, G, L), G, New, findall(T, New, L)).
collects(bagof(T, G, L), G, New, bagof(T, New, L)).
collects(setof(T, G, L), G, New, setof(T, New, L)).
collects(aggregate_all(T, G, R), G, New, aggregate_all(T, New, R)).

built_in(Predicate) :-
    memberchk(Predicate,
              [ (\=)/2, (==)/2, (\==)/2, (@<)/2, (@>)/2, (@=<)/2, (@>=)/2, dif/2, compare/3,
                (is)/2, (=:=)/2, (=\=)/2, (<)/2, (>)/2, (=<)/2, (>=)/2, succ/2, plus/3, between/3,
                var/1, nonvar/1, ground/1, atom/1, atomic/1, number/1, integer/1, compound/1,
                functor/3, arg/3, (=..)/2, member/2, memberchk/2, append/3, length/2, nth0/3,
                nth1/3, last/2, reverse/2, select/3, sort/2, msort/2, sum_list/2, max_list/2,
                min_list/2 ]).

% Asking

attr_unify_hook(Domain, Value) :- domain(Domain, Value).

label(Term) :- term_attvars(Term, Variables), label_all(Variables).

label_all([]).
label_all([Variable|Rest]) :-
    (   get_attr(Variable, iggp, Domain)
    ->  del_attr(Variable, iggp), domain(Domain, Variable)
    ;   true
    ),
    label_all(Rest).

answer_example(Out, Ids) :-
    reverse(Ids, Backwards),
    findall(Clause, ( member(Id, Backwards), fact(Id, Fact), asserta(Fact, Clause) ), Clauses),
    flag(aborted, _, 0),
    forall(predicted(Atom),
           format(Out, "~W ", [Atom, [quoted(true), ignore_ops(true), numbervars(true)]])),
    flag(aborted, Aborted, Aborted),
    format(Out, "~d~n", [Aborted]),
    maplist(erase, Clauses).

predicted(Atom) :-
    target(Name, Domains),
    same_length(Domains, Arguments),
    length(Arguments, Arity),
    own(Name/Arity),
    Atom =.. [Name|Arguments],
    renamed('has ', Atom, Goal),
    ask(Arguments, Domains, Atom, Goal).

ask([], [], Atom, Goal) :-
    ( partly_listed(Atom) -> listed(Atom) ; true ),
    (   within_limit(( Goal -> Holds = true ; Holds = false ))
    ->  Holds == true
    ;   flag(aborted, Count, Count + 1), fail
    ).
ask([First|Rest], [Domain|Domains], Atom, Goal) :-
    (   within_limit(findall(Atom, open_query([First|Rest], [Domain|Domains], Goal), Found))
    ->  sort(Found, Atoms), member(Atom, Atoms)
    ;   domain(Domain, First), ask(Rest, Domains, Atom, Goal)
    ).

open_query(Arguments, Domains, Goal) :-
    maplist(open_argument, Arguments, Domains),
    call(Goal),
    maplist(label_if_delayed, Arguments),
    maplist(wildcard, Arguments).

open_argument(Variable, Domain) :- put_attr(Variable, iggp, Domain).

label_if_delayed(Argument) :- get_attr(Argument, dif, _) -> label(Argument) ; true.

wildcard(Argument) :- var(Argument) -> del_attr(Argument, iggp), Argument = '$VAR'('_') ; true.

within_limit(Goal) :-
    limit(Limit),
    catch(call_with_inference_limit(Goal, Limit, Result), _, fail),
    Result \== inference_limit_exceeded, !.
