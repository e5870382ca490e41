"""The `steady` bot."""

from president.bots.view import View
from president.engine.cards import Move
from president.engine.holding import certain_cards


def steady(view: View) -> Move:
    single = view.table.ranking.single
    if view.debt and not view.moves:
        return Move.of(sorted(certain_cards(view.holding), key=single)[: view.debt.size])
    return min(view.moves, key=lambda move: (not move, move and single(move[0]), -len(move)))
