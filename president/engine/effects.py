"""What a legal play does to the trick. Each house rule is one small function."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from president.cards import CARDS, Card
from president.engine.combinations import POKER, SET, WIDTHS
from president.engine.pile import Outcome
from president.engine.ranking import rank_named
from president.rules.rule_set import Rules

Effect = Callable[[Outcome], None]
# Whether an effect applies to a play; None if a bare card leaves that open.
Condition = Callable[[Outcome], bool | None]

_LEAST_SIZES = {"three": 3, "four": 4}


def effects_for(rules: Rules) -> list[Effect]:
    """In order. Clearing comes first, as it makes the effects that last one trick pointless."""
    effects: list[Effect] = []

    def add(is_on: object, rule: str, condition: Condition, action: Callable[[Outcome, str], None]) -> None:
        if is_on:
            effects.append(partial(_apply, rule, condition, action))

    def add_triggered(triggers: tuple[str, ...], rule: str, action: Callable[[Outcome, str], None]) -> None:
        add(triggers, rule, partial(_any_fires, triggers), action)

    in_a_row = "four-in-a-row" in rules.clears
    if in_a_row or rules.completion:
        effects.append(_count_run)
    add(in_a_row, "four-in-a-row", lambda outcome: outcome.after.run >= 4, _clear)
    add_triggered(rules.clears, "clearing-cards", _clear)
    add(rules.equal == "burns", "equal-burns", lambda outcome: outcome.equal, _clear)
    if rules.revolution_lasts == "hand":
        add_triggered(rules.revolution, "revolution", _revolt)
    else:
        add_triggered(rules.revolution, "revolution-next-trick", _revolt_later)
    add_triggered(rules.reverse_trick, "reverse-trick", _reverse_trick)
    add_triggered(rules.reverse_direction, "reverse-direction", _turn_round)
    if rules.suit_lock:
        effects.append(_lock)
    add(rules.equal == "skips", "equal-skips", lambda outcome: outcome.equal, _skip)
    add_triggered(rules.skips, "skip-cards", _skip)
    return effects


def trigger_cards(rules: Rules) -> set[Card]:
    """The cards that a trigger names with their suit."""
    triggers = rules.revolution + rules.reverse_trick + rules.reverse_direction + rules.clears + rules.skips
    return {CARDS[name] for name in triggers if name in CARDS and CARDS[name].suit is not None}


def _apply(rule: str, condition: Condition, action: Callable[[Outcome, str], None], outcome: Outcome) -> None:
    if outcome.clears and action in (_clear, _skip, _reverse_trick):
        return
    applies = condition(outcome)
    if applies:
        action(outcome, rule)
    elif applies is None:
        outcome.doubt = rule


def _any_fires(triggers: tuple[str, ...], outcome: Outcome) -> bool | None:
    answers = {_fires(trigger, outcome) for trigger in triggers}
    return True if True in answers else None if None in answers else False


def _fires(trigger: str, outcome: Outcome) -> bool | None:
    play, watched = outcome.play, outcome.shape.watched
    named = CARDS.get(trigger)
    if named and named.suit is not None:
        return named in watched or (None if named.bare in watched else False)
    if play.kind != SET:
        return (trigger == "sequence" and play.kind in WIDTHS) or trigger == POKER == play.kind
    if trigger in _LEAST_SIZES:
        return play.size >= _LEAST_SIZES[trigger]
    rank, _, size = trigger.partition("x")
    return rank_named(rank) == play.ranks[0] and play.size >= int(size or 1)


def _count_run(outcome: Outcome) -> None:
    play, top = outcome.play, outcome.before.top
    if play.kind == SET:
        below = outcome.before.run if top and top.ranks[:1] == play.ranks[:1] else 0
        outcome.after = outcome.after._replace(run=min(below + play.size, 4))


def _clear(outcome: Outcome, rule: str) -> None:
    outcome.clears = rule


def _skip(outcome: Outcome, rule: str) -> None:
    outcome.skips = outcome.skips or rule


def _revolt(outcome: Outcome, rule: str) -> None:
    outcome.after = outcome.after._replace(revolution=not outcome.after.revolution)
    outcome.events += (("reversed", rule),)


def _revolt_later(outcome: Outcome, rule: str) -> None:
    outcome.after = outcome.after._replace(revolution_due=not outcome.after.revolution_due)
    outcome.events += (("reversed", rule),)


def _reverse_trick(outcome: Outcome, rule: str) -> None:
    outcome.after = outcome.after._replace(trick_reversed=not outcome.after.trick_reversed)
    outcome.events += (("reversed", rule),)


def _turn_round(outcome: Outcome, rule: str) -> None:
    outcome.turns = True
    outcome.events += (("reversed", rule),)


def _lock(outcome: Outcome) -> None:
    play, top = outcome.play, outcome.before.top
    if outcome.clears or outcome.before.lock or not top or not len(top.suits) == len(play.suits) == play.size:
        return
    if None not in top.suits + play.suits:
        if top.suits == play.suits:
            outcome.after = outcome.after._replace(lock=play.suits, lock_in_doubt=False)
            outcome.events += (("locked", "suit-lock"),)
        return
    shown = Counter(top.suits) | Counter(play.suits)
    if shown.total() - shown[None] <= play.size:
        outcome.after = outcome.after._replace(lock_in_doubt=True)
        outcome.unchecked = "suit-lock"
