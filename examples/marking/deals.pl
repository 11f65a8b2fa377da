% A right answer to `ludoteca mark clueno --task deals`.
:- use_module(library(clpfd)).
:- consult('risposte.pl').

deal(Owners) :-
    length(Suspects, 6),
    length(Weapons, 6),
    append(Suspects, Weapons, Owners),
    Owners ins 0..4,
    maplist(holds(1, 1, 0), [Suspects, Weapons]),
    maplist(hand(Owners), [1, 2, 3, 4]),
    findall(risposta(A, R, S, W), risposta(A, R, S, W), Calls),
    maplist(heard(Suspects, Weapons), Calls),
    labeling([ffc], Owners).

hand(Owners, Player) :- holds(2, 3, Player, Owners).

% Owner has from Least to Most of these cards.
holds(Least, Most, Owner, Cards) :-
    maplist(is_with(Owner), Cards, Flags),
    Count in Least..Most,
    sum(Flags, #=, Count).

is_with(Owner, Card, Flag) :- Flag #<==> (Card #= Owner).

heard(Suspects, Weapons, risposta(Asker, Responder, S, W)) :-
    nth1(S, Suspects, Suspect),
    nth1(W, Weapons, Weapon),
    (   Responder =:= 0
    ->  [Suspect, Weapon] ins 0 \/ Asker
    ;   Suspect #= Responder #\/ Weapon #= Responder
    ).

main :- forall(deal(Owners), writeln(Owners)).
