"""The one language in which options name plays and cards: `8`, `2x3`, `four`, `QH`."""

from collections.abc import Iterator
from typing import Protocol

from president.cards import CARDS, JOKER, RANKS, Card, Cards, face
from president.english import NUMBERS, card_name, number, rank_name

SET, POKER = "set", "poker-hand"  # any other kind of play is a sequence
_RANKS = {name: rank for rank, name in enumerate(RANKS[:JOKER])} | {"joker": JOKER}
_SIZES = ("three", "four")
# The forms that are a single word, and how each is said.
_WORDS = {
    "top": "the top rank",
    "sequence": "any sequence",
    POKER: "any poker hand",
    "four-in-a-row": "four of a rank in a row",
}


class Reading(Protocol):
    """A play as the rules read it. `ranks` are what its cards stand for."""

    @property
    def kind(self) -> str: ...
    @property
    def size(self) -> int: ...
    @property
    def ranks(self) -> tuple[int, ...]: ...


class PlayName(str):
    """Its `form` is rank, joker, card, sized (`2x3`), size (`four`), or its own word. Make one with `read`."""

    form: str
    rank: int | None
    card: Card | None
    size: int  # the least

    @classmethod
    def read(cls, text: str) -> "PlayName | None":
        """From lower-case text."""
        stem, times, size = text.replace("×", "x").partition("x")
        stem = stem if stem == "joker" else face(stem)
        if text in _WORDS:
            return cls._made(text, text)
        if text in _SIZES:
            return cls._made(text, "size", size=NUMBERS.index(text) + 1)
        if times:
            fits = stem in RANKS[:JOKER] and size in tuple("12345678")
            return cls._made(f"{stem}x{size}", "sized", _RANKS[stem], size=int(size)) if fits else None
        if stem in _RANKS:
            return cls._made(stem, "joker" if stem == "joker" else "rank", _RANKS[stem])
        named = CARDS.get(stem)
        return cls._made(stem, "card", named.rank, named) if named and named.rank != JOKER else None

    @classmethod
    def _made(
        cls, text: str, form: str, rank: int | None = None, card: Card | None = None, size: int = 1
    ) -> "PlayName":
        made = cls(text)
        made.form, made.rank, made.card, made.size = form, rank, card, size
        return made

    @classmethod
    def naming(cls, cards: Cards) -> Iterator["PlayName"]:
        """Names that these cards might answer to, the broadest first."""
        ranks = list(dict.fromkeys("joker" if each.rank == JOKER else RANKS[each.rank] for each in cards))
        texts = [*ranks, *_SIZES[: max(len(cards) - 2, 0)]]
        texts += [f"{ranks[0]}x{size}" for size in range(2, len(cards) + 1)]
        texts += ["sequence", POKER] if len(ranks) > 1 else []
        texts += [str(each.printed) for each in cards]
        return (name for text in dict.fromkeys(texts) if (name := cls.read(text.lower())))

    def matches(self, play: Reading, cards: Cards, top: int) -> bool | None:
        """As a trigger, where a rank is any set of it. None if a bare card leaves that open."""
        if self.card:
            return self.covers(cards, top)
        if play.kind != SET:
            return self.form == (POKER if play.kind == POKER else "sequence")
        rank = top if self.form == "top" else self.rank
        return play.size >= self.size and (self.form == "size" or rank == play.ranks[0])

    def covers(self, cards: Cards, top: int) -> bool | None:
        """Whether it names one of these cards, as they are printed. None if a bare card leaves that open."""
        suits = {each.suit for each in cards if each.rank == (top if self.form == "top" else self.rank)}
        if self.card is None or self.card.suit in suits:
            return bool(suits)
        return None if None in suits else False

    def as_plays(self) -> str:
        """In words, as a trigger: `a play of 8s`."""
        if self.form == "size":
            return f"any set of {self} or more"
        if self.rank is None or self.form in ("card", "joker"):
            return _WORDS.get(self) or self._as_card()
        ranks = rank_name(self.rank, 2)
        return f"{number(self.size)} or more {ranks}" if self.size > 1 else f"a play of {ranks}"

    def as_cards(self) -> str:
        """In words, where a card is played alone and a rank is any card of it: `an 8`."""
        if self.form in ("rank", "joker", "card"):
            return self._as_card() + (" alone" if self.card else "")
        return self.as_plays()

    def _as_card(self) -> str:
        return card_name(self.card) if self.card else rank_name(self.rank or 0)
