"""Builds concrete cases. Scenarios, the generator, the probes and the shrinker all get their holdings here."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from president.cards import JOKER, PASS, AnyMove, Card, Cards, Move
from president.conformance import oracle
from president.conformance.protocol import Case, SeatMove
from president.engine.errors import IllegalMove
from president.engine.game import Game
from president.engine.ranking import ranking_of
from president.errors import PresidentError
from president.rules.rule_set import Rules

LOW, HIGH, ANY = FILLERS = range(3)


class Cue(NamedTuple):
    """A move for whoever has the turn, or for someone `seats_on`. With `all_pass`, passes to the end of the trick."""

    cards: Move
    out: bool = False
    seats_on: int = 0
    all_pass: bool = False


def dealt(cards: Sequence[Card], seats: int) -> tuple[Cards, ...]:
    return tuple(tuple(sorted(cards[seat::seats])) for seat in range(seats))


def filled(draft: Case, seats: Iterable[int], fillers: int, chance: random.Random) -> Case:
    """One more card for each of these seats, from those that the draft does not name."""
    ranking = ranking_of(draft.rules)
    named = Counter(sum(draft.hands, ())) | Counter({each.printed for move in draft.moves for each in move.cards})
    spare = sorted((Counter(ranking.pack) - named).elements(), key=lambda _: chance.random())
    if fillers != ANY:
        spare.sort(key=lambda each: (each.rank == JOKER, ranking.height(each.rank, reverse=fillers == HIGH)))
    hands = [list(hand) for hand in draft.hands]
    for seat, filler in zip(seats, spare, strict=False):
        hands[seat].append(filler)
    return draft._replace(hands=tuple(tuple(sorted(hand)) for hand in hands))


def play_on(game: Game, choose: Callable[[Game], tuple[int, AnyMove] | None]) -> Iterator[SeatMove]:
    """Make the chosen moves, until the hand is over or none is chosen."""
    while not game.hand_over and (chosen := choose(game)):
        seat, move = chosen
        game.play(move, game.players[seat])
        yield oracle.seat_move(game, seat, move)


def first_move(game: Game) -> tuple[int, AnyMove]:
    return game.turn, next(game.each_legal_move())


def played_out(case: Case) -> Case:
    game, _, refusal = oracle.play(case)
    return case if refusal else case._replace(moves=(*case.moves, *play_on(game, first_move)))


def cues_of(case: Case) -> list[Cue]:
    """The plays and passes of a fair case."""
    game, cues = oracle.start(case), []
    for move in case.moves:
        is_last = bool(move.cards) and len(move.cards) == game.counts[move.seat]
        if move.to is None:
            cues.append(Cue(move.cards, is_last, (move.seat - max(game.turn, 0)) % len(case.hands)))
        if oracle.stands(game, move):
            oracle.make(game, move)
    return cues


def stage(cues: Iterable[Cue], rules: Rules, seats: int, leader: int = 0) -> Case | None:
    """The case ends at the first cue that is refused. Whoever is not out at its end holds one card more."""
    game = oracle.open_table(rules, seats, leader)
    hands: list[Cards] = [()] * seats
    moves: list[SeatMove] = []
    staying = list(range(seats))
    try:
        for cue in cues:
            if cue.all_pass:
                moves += play_on(game, lambda game: (game.turn, PASS) if game.offers else None)
                continue
            seat = (max(game.turn, 0) + cue.seats_on) % seats
            moves.append(SeatMove(seat, cue.cards))
            if seat in staying:
                hands[seat] += tuple(each.printed for each in cue.cards)
                if cue.out:
                    staying.remove(seat)
            oracle.make(game, moves[-1], out=cue.out)
    except IllegalMove:
        pass
    except PresidentError:
        return None
    # The spare cards are low, unless that gives someone a play that they would have to make.
    for fillers in (LOW, HIGH):
        case = filled(Case(rules, tuple(hands), leader, tuple(moves)), staying, fillers, random.Random(0))
        if oracle.is_fair(case) and (fillers == HIGH or not _forced(case)):
            return case
    return None


def _forced(case: Case) -> bool:
    return case.rules.must_play and oracle.play(case).cited == ["must-play"]
