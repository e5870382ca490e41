"""Turns what the grammar matches into entries. Each method is named after a rule of the grammar."""

import re
import unicodedata

from lark import Token, Transformer, v_args

from president.cards import CARDS, JOKER, LARGEST_PACK, PASS, UNSEEN, Card, Move, spell
from president.english import NUMBERS
from president.errors import BadSyntax, TooLarge
from president.notation.entries import MAX_NAME, Action, Entry
from president.notation.text import INVISIBLE
from president.spelling import quote

_COUNTS = {word: count for count, word in enumerate(NUMBERS, 1)}
_COUNTS |= {str(count): count for count in _COUNTS.values()}
_COUNTS |= {"single": 1, "pair": 2, "double": 2, "triple": 3, "trips": 3, "quad": 4, "quads": 4}
_RANK_WORDS = {"jack": "J", "queen": "Q", "king": "K", "ace": "A", "joker": "JK", "🃏": "JK"}
_RANK_WORDS |= {word: str(number) for number, word in enumerate(NUMBERS, 1)}
_LETTERS = str.maketrans("♣♦♥♠", "CDHS", INVISIBLE + " ")

Item = tuple[Token, list[Card]]


def clean_name(text: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(text.replace(INVISIBLE, "").split()))
    if len(name) > MAX_NAME:
        raise TooLarge(f"A name may have at most {MAX_NAME} characters.")
    if not name.isprintable() or not name:
        raise BadSyntax(f"The name {quote(name)} has a character that cannot be printed.")
    return name


def _card(text: str) -> Card:
    face = _RANK_WORDS.get(text.lower()) or text.upper().translate(_LETTERS).replace("T", "10")
    found = CARDS.get(face) or CARDS.get(face[1:] + face[:1])
    if found is None:
        raise BadSyntax(f"There is no card {quote(text)}. An ace is A.")
    return found


def _limit(count: int) -> int:
    if count > LARGEST_PACK:
        raise TooLarge(f"A move or holding may have at most {LARGEST_PACK} cards.")
    return count


def _undeclared(cards: Move) -> Move:
    if any(each.stands_for is not None for each in cards):
        raise BadSyntax(f"A wild card is declared only when it is played. Write {spell(c.printed for c in cards)}.")
    return cards


@v_args(inline=True)
class Builder(Transformer[Token, object]):
    def log(self, *entries: Entry | None) -> list[Entry]:
        return [entry for entry in entries if entry]

    def header(self, token: Token) -> Entry:
        key, _, value = token.partition(":")
        text = value.replace(INVISIBLE, "").strip().removesuffix(".").strip()
        return self._entry(token, "", Action(key.strip().lower(), text=text))

    def hand(self, token: Token) -> Entry:
        return self._entry(token, "", Action("hand"))

    def all_pass(self, token: Token) -> Entry:
        return self._entry(token, "", Action("all-pass"))

    def named(self, name: Token, action: Action) -> Entry:
        return self._entry(name, clean_name(name.removesuffix(":")), action)

    def play(self, cards: Move, out: Token | None) -> Action:
        return Action("play", cards, out is not None)

    def passes(self, _token: Token) -> Action:
        return Action("pass")

    def holds(self, cards: Move) -> Action:
        return Action("holds", _undeclared(cards))

    def gives(self, cards: Move, out: Token | None, receiver: Token | None) -> Action:
        name = clean_name(receiver) if receiver else ""
        return Action("gives", _undeclared(cards), bool(out) or name.endswith(" out"), name.removesuffix(" out"))

    def discards(self, cards: Move, out: Token | None) -> Action:
        return Action("discards", _undeclared(cards), out is not None)

    def shed(self, *items: Item | Token) -> Move:
        return self.cards(*((item, [UNSEEN]) if isinstance(item, Token) else item for item in items)) if items else PASS

    def cards(self, *items: Item) -> Move:
        (first, _), (last, named) = items[0], items[-1]
        if len(items) == 2 and first in ("2", "3", "4") and re.fullmatch(r"(10|\w)s", last) and first + last != "22s":
            rank = named[0].bare
            raise BadSyntax(
                f'"{first} {last}" can be read two ways. For {NUMBERS[int(first) - 1]} {rank}s write '
                f"{spell([rank] * int(first))}; for a {first} with the {rank} of spades write {named[0]} {first}."
            ).at(first.start_pos or 0, (last.end_pos or 0) - (first.start_pos or 0))
        _limit(sum(len(cards) for _, cards in items))
        return Move.of(each for _, cards in items for each in cards)

    def one(self, token: Token) -> Item:
        return token, [_card(token)]

    def declared(self, token: Token, meant: Token) -> Item:
        wild = _card(token)
        return Token("DECLARED", ""), [wild.declared(_card(meant))]

    def repeated(self, token: Token, times: Token) -> Item:
        return times, [_card(token)] * _limit(int(times[1:]))

    def glued(self, token: Token) -> Item:
        text = token.upper().translate(_LETTERS)
        if re.search("(?<!J)JK|JK(?!K)", text):
            apart = " ".join(re.findall("JK|10[CDHS]?|.[CDHS]?", text))
            raise BadSyntax(
                f"{quote(token)} can be read two ways. For a joker write {apart}; "
                f"for a jack and a king write {apart.replace('JK', 'J K')}."
            ).at(token.start_pos or 0, len(token))
        pattern = "[CDHS](?:10|.)" if text[0] in "CDHS" else "(?:10|.)[CDHS]?"
        return token, [_card(each) for each in re.findall(pattern, text)]

    def counted(self, token: Token) -> Item:
        *words, rank = token.lower().split()
        count = next(_COUNTS[word] for word in words if word in _COUNTS)
        return token, [_card(re.sub("(?<=x)es$|'?s$", "", rank))] * count

    def spoken(self, token: Token) -> Item:
        words = token.lower().split()
        if words[-1] == "joker" and len(words) > 1 and words[-2] in ("black", "red"):
            return token, [_card(words[-2][0] + "j")]
        if "of" not in words:
            return token, [_card(words[-1])]
        rank = _card(words[-3])
        return token, [rank if rank.rank == JOKER else _card(f"{rank}{words[-1][0]}")]

    @staticmethod
    def _entry(token: Token, name: str, action: Action) -> Entry:
        return Entry(name, action, token.start_pos or 0, token.end_pos or 0)
