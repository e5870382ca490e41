"""How `search` expects to play its own cards, and so which moves it tries first. It plays to come first.

The weights were fitted by policy gradient, in first hands of `standard` against three of `steady`. Unlike `steady`, it
leads its sets and its lowest ranks before all else, and holds back while many players can still answer.
"""

from president.bots.counting import FULL, Packed, ranks_in
from president.bots.menu import DECISIVE, Choice, Menu

# Each pair is for an answer and for a lead.
_TURN_SAVED = 1.79
_BY_SIZE = (0.0, 0.0, 1.52, 1.52), (0.0, 0.0, 1.39, 2.76)  # up to three cards, wild ones aside
_POWER = (0.0, -0.22, -0.77, -0.77), (0.0, -0.82, 0.35, 0.35)  # by size too
_WEAKER_RANK_KEPT = -0.105, -0.177  # for each of up to four
_SAFE = 0.23, -0.27
_SPLIT_POWER, _SET_KEPT = 1.5, 0.42
_HALF_POWER = 6  # unseen cards that are as high
_PASS_BY_RIVALS = -0.13, -0.13, 0.09, 0.92
_RICHES, _DANGER = 0.97, 0.79


def keen_scores(
    menu: Menu, choices: list[Choice], held: Packed, unseen: Packed, others: list[int], rivals: int, may_pass: bool
) -> dict[Choice | None, float]:
    """None is a pass. `others` are the sizes of the other holdings, and `rivals` those still in the trick."""
    order, is_lead, ranks, most = menu.order, menu.is_lead, ranks_in(held), max(others)
    scores: dict[Choice | None, float] = {}
    by_size, by_power = _BY_SIZE[is_lead], _POWER[is_lead]
    answers = order.with_wilds(unseen) if order.wilds else unseen
    for choice in choices:
        cards, size = choice.cards, choice.naturals if choice.naturals < 3 else 3
        power = _HALF_POWER / (_HALF_POWER + (unseen & choice.above) % FULL)
        score = by_size[size] + by_power[size] * power - choice.cost
        if not choice.simple:
            score += _TURN_SAVED * choice.turns_saved(held)
        elif kept := (held & choice.field) - cards:
            score += _SPLIT_POWER * power + _SET_KEPT * (kept % FULL > 1)
        else:
            weaker = ranks.bit_count() - (ranks & choice.above).bit_count()
            score += _TURN_SAVED + _WEAKER_RANK_KEPT[is_lead] * (weaker if weaker < 4 else 4)
        if cards == held:
            score += 2 * DECISIVE
        elif choice.size > most or not (answers + choice.lift) & choice.flags:
            score += DECISIVE if order.runs_out(held - cards, answers) else _SAFE[is_lead]
        scores[choice] = score
    if may_pass:
        riches = order.worth_of(held) / ranks.bit_count()
        scores[None] = _PASS_BY_RIVALS[rivals if rivals < 3 else 3] - _RICHES * riches - _DANGER / min(others)
    return scores


def best_first(scores: dict[Choice | None, float]) -> list[Choice | None]:
    return sorted(scores, key=scores.__getitem__, reverse=True)
