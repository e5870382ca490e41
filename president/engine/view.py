"""What one player may know of a game."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from president.cards import AnyMove, Cards, Move
from president.rules.rule_set import Rules


@dataclass(frozen=True)
class View:
    name: str
    holding: Move
    to_move: str | None
    leading: bool  # this player is
    top_play: Move | None
    reversed: bool
    counts: dict[str, int | None]  # in order of play; None for an unknown holding
    unseen: Cards = field(repr=False)  # the pack, less this holding, the cards played and this player's discards
    moves: list[tuple[str, AnyMove]] = field(repr=False)  # of this hand, with `?` for a card not seen
    rules: Rules
    _each_move: Iterator[AnyMove] = field(repr=False, compare=False)

    @cached_property
    def legal_moves(self) -> list[AnyMove]:
        """Listed only if asked for: two decks and long sequences can make millions."""
        return list(self._each_move)

    def __getstate__(self) -> dict[str, object]:
        return {"legal_moves": self.legal_moves} | vars(self) | {"_each_move": iter(())}
