"""Cards as HTML, which `assets/cards.css` styles."""

import re
from collections.abc import Iterable
from html import escape

from president.cards import JOKER, RANKS, SUITS, Card
from president.english import card_name, rank_name

_SYMBOLS = "♣♦♥♠"
_CARD = re.compile(rf"(?<![=/])\b({'|'.join(RANKS[:JOKER])})([{SUITS}])\b")
_RED_SUITS = (1, 2)
_JOKER_COLOURS = ("red", "black")


def readable(message: str) -> str:
    """The referee's words as HTML, with `A♠` for `AS`. An option's value is left as it is typed."""
    return escape(_CARD.sub(lambda found: found[1] + _SYMBOLS[SUITS.index(found[2])], message))


def draw_cards(cards: Iterable[Card]) -> str:
    return f'<span class="cards">{"".join(map(draw_card, cards))}</span>'


def draw_card(card: Card) -> str:
    """The suit is a shape and a joker's colour a word, so that nothing rests on colour."""
    label, classes, mark = card_name(card).partition(" ")[2], "card", ""
    if card.rank == JOKER:
        mark = "" if card.suit is None else _JOKER_COLOURS[card.suit]
        classes += " joker" + " red" * (mark == "red")
    elif card.suit is not None:
        mark = _SYMBOLS[card.suit]
        classes += " red" * (card.suit in _RED_SUITS)
    face = f"<b>{RANKS[card.rank]}</b>" + f"<i>{mark}</i>" * bool(mark)
    if card.stands_for is not None:
        label += f", as {rank_name(card.stands_for)}"
        face += f"<small>={RANKS[card.stands_for]}</small>"
    return f'<span class="{classes}" role="img" aria-label="{label}">{face}</span>'
