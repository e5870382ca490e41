"""What one player may know of a game."""

from dataclasses import dataclass, field

from president.cards import AnyMove, Cards, Move
from president.rules.rule_set import Rules


@dataclass(frozen=True)
class View:
    name: str
    holding: Move
    legal_moves: list[AnyMove] = field(repr=False)
    to_move: str | None
    leading: bool  # this player is
    top_play: Move | None
    reversed: bool
    counts: dict[str, int | None]  # in order of play; None for an unknown holding
    unseen: Cards = field(repr=False)  # the pack, less this holding, the cards played and this player's discards
    moves: list[tuple[str, AnyMove]] = field(repr=False)  # of this hand, with `?` for a card not seen
    rules: Rules
