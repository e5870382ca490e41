"""Finds the pack first, as it decides which cards the other probes may use."""

from typing import NamedTuple

from president.cards import BLACK_JOKER, CARDS, DECK, RED_JOKER, Card, Move
from president.conformance.identify.subject import Subject
from president.conformance.protocol import Case, Reply, SeatMove
from president.rules.rule_set import STANDARD, Rules

JOKER_CARD = CARDS["JK"]
_PLAIN = [CARDS[name] for name in ("7D", "10C", "KH", "AS", "2S")]


class Pack(NamedTuple):
    """`unchecked` has the options that are guessed, as the game takes more cards than any pack has."""

    changes: str
    unchecked: tuple[str, ...]


def find_pack(subject: Subject, declared: Rules) -> Pack:
    def holds(card: Card, copies: int) -> bool:
        reply = _lead(subject, [card] * copies)
        return bool(reply and reply.accepted)

    def outranks(high: Card, low: Card) -> bool:
        return _answers(subject, high, low) and not _answers(subject, low, high)

    def is_high(joker: Card) -> bool:
        # A game without jokers may take one for a jack, or for a card of no rank.
        is_top = holds(joker, 1) and not any(_answers(subject, each, joker) for each in _PLAIN)
        return is_top and any(_answers(subject, joker, each) for each in _PLAIN)

    holds(_PLAIN[0], 1)  # a case that any game can answer comes first
    decks = next((copies - 1 for copies in (2, 3) if not holds(_PLAIN[0], copies)), None)
    is_ranked = is_high(BLACK_JOKER) and outranks(BLACK_JOKER, RED_JOKER)
    jokers: int | None = 2 if is_ranked else 0
    if not is_ranked and is_high(JOKER_CARD):
        jokers = next((copies - 1 for copies in (2, 3, 4, 5) if not holds(JOKER_CARD, copies)), None)
    counts = f"decks={decks or declared.decks}, jokers={declared.jokers or 2 if jokers is None else jokers}"
    unchecked = tuple(name for name, count in {"decks": decks, "jokers": jokers}.items() if count is None)
    return Pack(f"{counts}, ranked-jokers={'yes' if is_ranked else 'no'}", unchecked)


def _lead(subject: Subject, held: list[Card], answer: tuple[int, Card] | None = None) -> Reply | None:
    """The first seat leads the first of these cards."""
    hands = [[DECK[seat]] for seat in range(subject.greeting.usual_table)]
    hands[0] += held
    moves = [SeatMove(0, Move(held[:1]))]
    if answer:
        hands[answer[0]].append(answer[1])
        moves.append(SeatMove(answer[0], Move(answer[1:])))
    return subject.attempt(Case(STANDARD, tuple(map(tuple, hands)), 0, tuple(moves)))


def _answers(subject: Subject, play: Card, pile: Card) -> bool:
    led = _lead(subject, [pile])
    if not led or not led.accepted or led.leading or led.to_move is None:
        return False
    reply = _lead(subject, [pile], (led.to_move, play))
    return bool(reply and reply.accepted == 2)
