"""Whether a play answers the pile: the ordinary checks, and the plays that get round them."""

from collections.abc import Callable

from president.cards import JOKER, SPADE_THREE
from president.engine.combinations import WIDTHS, Combination
from president.engine.errors import Refusal, doubt
from president.engine.ranking import rank_named
from president.engine.terms import Outcome, Shape, Terms
from president.rules.plays import POKER, SET
from president.rules.rule_set import Rules

# A shortcut says whether its rule lets the play through; None if a bare card leaves that open.
Shortcut = Callable[[Rules, Terms, Shape], bool | None]
Check = Callable[[Rules, Combination, Outcome], Refusal | None]


def shortcuts_for(rules: Rules) -> dict[str, Shortcut]:
    offered: list[tuple[bool, str, Shortcut]] = [
        (rules.completion, "completion", completes),
        (rules.spade_three, "spade-three", _spade_three),
        (rules.bomb != "none", "bomb", _bomb),
    ]
    return {rule: shortcut for is_on, rule, shortcut in offered if is_on}


def checks_for(rules: Rules) -> list[Check]:
    return [_count_and_kind, _strength, *([_suit_lock] if rules.suit_lock else [])]


def completes(rules: Rules, terms: Terms, shape: Shape) -> bool:
    play, top = shape.as_set, terms.top
    if not (rules.completion and play and top):
        return False
    return terms.run + play.size == 4 and top.kind == SET and not play.wild and top.ranks[0] == play.ranks[0] != JOKER


def _spade_three(_rules: Rules, terms: Terms, shape: Shape) -> bool | None:
    if not (terms.top and terms.top.ranks == (JOKER,) and shape.as_set and shape.as_set.size == 1):
        return False
    return None if shape.watched == (SPADE_THREE.bare,) else shape.watched == (SPADE_THREE,)


def _bomb(rules: Rules, terms: Terms, shape: Shape) -> bool:
    lone = shape.as_set is not None and shape.as_set.ranks == (rank_named(rules.bomb),)
    return lone and not (terms.top and JOKER in terms.top.ranks)


def _count_and_kind(rules: Rules, top: Combination, outcome: Outcome) -> Refusal | None:
    play = outcome.play
    if play.size < top.size or (play.size > top.size and not rules.longer_plays):
        return Refusal("wrong-count", "longer-plays" if rules.longer_plays else "same-count")
    return Refusal("wrong-kind", "same-kind") if play.kind != top.kind else None


def _strength(rules: Rules, top: Combination, outcome: Outcome) -> Refusal | None:
    play = outcome.play
    (least, most), (top_least, top_most) = play.strength, top.strength
    if play.size > top.size:
        if least[0] > top_least[0]:
            return None
        return Refusal("equal-rank" if least[0] == top_least[0] else "too-low", "longer-plays")

    lower, higher = least < top_most, most > top_least
    level = least <= top_most and most >= top_least
    if lower or higher:
        # To tie, the two plays would have to share a card of which the pack has one.
        one_copy = rules.decks == 1 and not (play.kind in WIDTHS and (play.wild or top.wild))
        level = level and not (one_copy or JOKER in play.ranks)
    rule = _deciding_rule(outcome.before, top, play)
    if not higher and not (level and rules.equal != "forbidden"):
        return Refusal("too-low", rule) if lower else Refusal("equal-rank", "equal-forbidden")
    if lower or (level and rules.equal == "forbidden"):
        return doubt(rule)
    outcome.equal = None if level and higher else level
    return None


def _deciding_rule(terms: Terms, top: Combination, play: Combination) -> str:
    ours, theirs = play.strength[0], top.strength[0]
    if play.kind == POKER:
        return "poker-hands"
    if ours[:2] == theirs[:2]:
        return "ranked-jokers" if JOKER in play.ranks else "suit-order"
    if ours[0] == theirs[0]:
        return "natural-beats-wild"
    if terms.reversed and JOKER not in top.ranks:
        return "reverse-trick" if terms.trick_reversed else "revolution"
    return "beat-the-rank"


def _suit_lock(_rules: Rules, _top: Combination, outcome: Outcome) -> Refusal | None:
    terms, suits = outcome.before, outcome.play.suits
    if not terms.lock:
        outcome.certain = not (terms.lock_in_doubt and suits)
        return None
    if any(suits.count(suit) > terms.lock.count(suit) for suit in suits if suit is not None):
        return Refusal("suit-locked", "suit-lock")
    return doubt("suit-lock") if None in suits else None
