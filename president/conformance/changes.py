"""The changes to a rule set that are worth trying, and which options an adapter can show at all."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from president.cards import JOKER, RANKS
from president.conformance.protocol import EXCHANGE, FIRST_LEAD, SCORES, Case, Reply
from president.errors import BadRules
from president.rules.options import OPTIONS
from president.rules.rule_set import Rules

PACK = ("decks", "jokers", "ranked-jokers")
BEYOND_A_HAND = ("min-players", "max-players", "seating", "titles", "game-hands", "game-points")
NEEDS = {
    **dict.fromkeys(("first-lead", "opening-card"), FIRST_LEAD),
    **dict.fromkeys(("later-lead", "fall", "exchange", "exchange-return"), EXCHANGE),
    **dict.fromkeys(("points", "scoring", "stake"), SCORES),
}
TRIGGERED = ("clears", "skips", "reverse-direction", "revolution", "reverse-trick")
LISTS = (*TRIGGERED, "forbidden-finish")


def probed_options(can: frozenset[str]) -> list[str]:
    hidden = {*PACK, *BEYOND_A_HAND, *(name for name, extra in NEEDS.items() if extra not in can)}
    return [name for name in OPTIONS if name not in hidden]


@lru_cache(maxsize=8192)
def changed(rules: Rules, change: str) -> Rules | None:
    """None if the change makes no sense with these rules."""
    try:
        return rules.changed(change)
    except BadRules:
        return None


def toggled(rules: Rules, name: str, item: str) -> str:
    """The change that puts an item into a list, or takes it out."""
    return f"{name}={'/'.join(sorted({item} ^ set(getattr(rules, OPTIONS[name].attribute)))) or 'none'}"


def usual_changes(rules: Rules, name: str) -> list[str]:
    """An option's other declared values; for a list, one item more or less."""
    if name in LISTS:
        items = dict.fromkeys([*OPTIONS[name].values, *rules.value(name).split("/")])
        return [toggled(rules, name, item) for item in items if item != "none"]
    values: Iterable[object] = range(1, 9) if name == "max-set" else OPTIONS[name].values
    return [f"{name}={value}" for value in values if str(value) != rules.value(name)]


def neighbours(rules: Rules, can: frozenset[str], case: Case, reply: Reply) -> list[Rules]:
    """The rule sets one step away that might explain this reply, the likelier first."""
    names = probed_options(can)
    texts = [change for name in names for change in usual_changes(rules, name)]
    texts += ["poker-hands=yes, suit-order=big-two", "poker-hands=yes, suit-order=bridge"]
    texts += ["poker-hands=no, sequences=any-suit", "poker-hands=no, suit-order=none"]
    texts += _named_changes(rules, case)
    if case.leader is None:
        texts += _deal_changes(rules, case, reply)
    if reply.finish and reply.scores and sorted(reply.finish) == list(range(len(reply.scores))):
        texts += _score_changes([reply.scores[seat] for seat in reply.finish])
    found = dict.fromkeys(changed(rules, text) for text in texts if text.partition("=")[0] in names)
    return [each for each in found if each and each != rules]


def _named_changes(rules: Rules, case: Case) -> Iterator[str]:
    """Changes that name the cards of the case's first and last plays."""
    plays = [turn.cards for turn in case.moves if turn.cards and turn.to is None]
    for cards in dict.fromkeys(plays[:1] + plays[-2:]):
        ranks = list(dict.fromkeys(RANKS[each.rank] if each.rank != JOKER else "joker" for each in cards))
        yield from (f"{name}={rank}" for name in ("bomb", "wild-rank") for rank in ranks[:3])
        yield from (toggled(rules, "forbidden-finish", rank) for rank in ranks)
        triggers = ["three", "four"][: max(len(cards) - 2, 0)]
        triggers += [ranks[0], *(f"{ranks[0]}x{size}" for size in range(2, len(cards) + 1))]
        triggers += ["sequence", "poker-hand"] if len(ranks) > 1 else [str(cards[0].printed)] * (len(cards) == 1)
        for trigger in triggers:
            yield from (toggled(rules, name, trigger) for name in TRIGGERED)
            for lasts in OPTIONS["revolution-lasts"].values:
                yield f"{toggled(rules, 'revolution', trigger)}, revolution-lasts={lasts}"


def _deal_changes(rules: Rules, case: Case, reply: Reply) -> Iterator[str]:
    if not case.moves and reply.leading and reply.to_move is not None:
        yield from (f"first-lead={each}" for each in case.hands[reply.to_move])
    for place in range(len(case.previous) // 2):
        for size in range(7):
            sizes = [*rules.exchange, *[0] * (place + 1 - len(rules.exchange))]
            sizes[place] = size
            yield f"exchange={_joined(sizes)}"


def _score_changes(by_place: list[int]) -> Iterator[str]:
    yield from (f"scoring=cards-left, stake={stake}" for stake in (0, by_place[0]))
    for stake in dict.fromkeys((max(-by_place[-1], 0), 0)):
        points = [by_place[0] - stake, *by_place[1:-1], by_place[-1] + stake]
        yield f"scoring=places, stake={stake}, points={_joined(points)}"


def _joined(numbers: list[int]) -> str:
    while numbers and not numbers[-1]:
        numbers.pop()
    return "/".join(map(str, numbers)) or "none"
