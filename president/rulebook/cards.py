"""Cards as elements, which `assets/cards.css` styles."""

import re
from collections.abc import Iterable

from president.cards import JOKER, RANKS, SUITS, UNSEEN, Card
from president.english import card_name
from president.rulebook.markup import Element, element

_SYMBOLS = "♣♦♥♠"
_CARD = re.compile(rf"(?<![=/])\b({'|'.join(RANKS[:JOKER])})([{SUITS}])\b")
_RED_SUITS = (1, 2)
_JOKER_COLOURS = ("red", "black")


def with_suits(message: str) -> str:
    """The referee's words, with `A♠` for `AS`. An option's value is left as it is typed."""
    return _CARD.sub(lambda found: found[1] + _SYMBOLS[SUITS.index(found[2])], message)


def card_row(cards: Iterable[Card]) -> Element:
    return element("span.cards", map(draw_card, cards))


def draw_card(card: Card) -> Element:
    """The suit is a shape and a joker's colour a word, so that nothing rests on colour."""
    if card is UNSEEN:
        return element("span.card.back", "?", role="img", aria_label="a card, face down")
    label, classes, mark = card_name(card).partition(" ")[2], ["card"], ""
    if card.rank == JOKER:
        classes.append("joker")
    if card.suit is not None:
        mark = _JOKER_COLOURS[card.suit] if card.rank == JOKER else _SYMBOLS[card.suit]
    if mark == "red" or (card.rank != JOKER and card.suit in _RED_SUITS):
        classes.append("red")
    face = [element("b", RANKS[card.rank]), element("i", mark) if mark else None]
    if declared := str(card).partition("=")[2]:
        label += f", as {card_name(Card(declared))}"
        face.append(element("small", f"={with_suits(declared)}"))
    return element(".".join(["span", *classes]), face, role="img", aria_label=label)
