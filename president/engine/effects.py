"""What a legal play does to the trick. Each house rule is one small function."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from president.engine.ranking import Ranking
from president.engine.terms import Outcome
from president.rules.plays import SET, PlayName

Effect = Callable[[Outcome], None]
# Whether an effect applies to a play; None if a bare card leaves that open.
Condition = Callable[[Outcome], bool | None]


def effects_for(ranking: Ranking) -> list[Effect]:
    """In order. Clearing comes first, as it makes the effects that last one trick pointless."""
    rules = ranking.rules
    effects: list[Effect] = []

    def add(is_on: object, rule: str, condition: Condition, action: Callable[[Outcome, str], None]) -> None:
        if is_on:
            effects.append(partial(_apply, rule, condition, action))

    def add_triggered(triggers: tuple[PlayName, ...], rule: str, action: Callable[[Outcome, str], None]) -> None:
        add(triggers, rule, partial(_any_fires, ranking, triggers), action)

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


def _apply(rule: str, condition: Condition, action: Callable[[Outcome, str], None], outcome: Outcome) -> None:
    if outcome.clears and action in (_clear, _skip, _reverse_trick):
        return
    applies = condition(outcome)
    if applies:
        action(outcome, rule)
    elif applies is None:
        outcome.doubt = rule


def _any_fires(ranking: Ranking, triggers: tuple[PlayName, ...], outcome: Outcome) -> bool | None:
    top = ranking.top(outcome.before.revolution)
    answers = {each.matches(outcome.play, outcome.shape.watched, top) for each in triggers}
    return True if True in answers else None if None in answers else False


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
