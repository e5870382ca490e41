"""The protocol's JSON. Whatever comes in is checked here, and refused with `Trouble`."""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from president.cards import CARDS, JOKER, LARGEST_PACK, RANKS, Card, Move, card
from president.conformance.protocol import ANY_RULES, EXTRAS, TABLE_SIZES, Case, Greeting, Reply, Trouble, Turn
from president.rules.rule_set import Rules
from president.spelling import printable

MAX_LINE = 1_000_000  # bytes
LONGEST_TEXT = 300

Json = dict[str, Any]
Value = TypeVar("Value")


def excerpt(text: str, length: int = LONGEST_TEXT) -> str:
    """Someone else's text, short enough and safe to print."""
    return printable(text if len(text) <= length else text[:length] + "…")


def read_line(line: bytes) -> Json:
    try:
        value = json.loads(line.decode())
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        shown = excerpt(line.decode(errors="replace").strip(), 120)
        raise Trouble(f"This line is not a JSON object: {shown}" if shown else "The line is empty.")
    return value


def write_greeting(greeting: Greeting) -> Json:
    return {
        "rules": greeting.rules,
        "players": list(greeting.players),
        "can": [extra for extra in EXTRAS if extra in greeting.can],
    }


def read_greeting(message: Json) -> Greeting:
    if message.get("error") is not None:
        raise Trouble(f"The greeting is an error: {_text(message['error'])}")
    stated = _field(message, "players", "a list of table sizes", _list_of(_one_of(range(10**9))), ()) or (4,)
    if not (sizes := tuple(size for size in TABLE_SIZES if size in stated)):
        raise Trouble('"players" must have a table size from 2 to 12.')
    can = _field(message, "can", "a list of names", _list_of(_typed(str)), ())
    unknown = tuple(excerpt(name, 40) for name in can if name not in EXTRAS)
    rules = _field(message, "rules", "a rule string", _typed(str), "").strip()
    rules = ANY_RULES if rules.lower() == ANY_RULES else rules
    return Greeting(rules or None, sizes, frozenset(can).intersection(EXTRAS), unknown[:5])


def write_case(case: Case) -> Json:
    message: Json = {
        "rules": _rule_string(case.rules, case.rules.preset),
        "hands": [_cards(hand) for hand in case.hands],
        "leader": case.leader,
    }
    if case.previous:
        message["previous"] = list(case.previous)
    elif case.leader is None:
        message["dealer"] = case.dealer
    message["moves"] = [[seat, _cards(cards), *([] if to is None else [to])] for seat, cards, to in case.moves]
    return message | ({"list_moves": True} if case.list_moves else {})


def read_case(message: Json, rules: Rules | None = None) -> Case:
    """`rules` replaces the case's own."""
    hands = _field(message, "hands", 'a list of holdings, such as [["5C"], ["JK"]]', _list_of(_move))
    if len(hands) not in TABLE_SIZES:
        raise Trouble(f'"hands" must have 2 to 12 holdings, not {len(hands)}.')
    seat = _one_of(range(len(hands)))

    def turn(value: object) -> Turn:
        if not isinstance(value, list) or len(value) not in (2, 3):
            raise ValueError
        return Turn(seat(value[0]), _move(value[1]), seat(value[2]) if value[2:] else None)

    return Case(
        rules or Rules.parse(_field(message, "rules", "a rule string", _typed(str))),
        hands,
        _field(message, "leader", "a seat", seat, None),
        _field(message, "moves", "a list of [seat, cards]", _list_of(turn)),
        _field(message, "dealer", "a seat", seat, None),
        _field(message, "previous", "a list of seats", _list_of(seat), ()),
        _field(message, "list_moves", "true or false", _typed(bool), False),
    )


def write_reply(reply: Reply) -> Json:
    if reply.error is not None or reply.skip is not None:
        return {"skip": reply.skip} if reply.error is None else {"error": reply.error}
    optional = {
        "finish": reply.finish and list(reply.finish),
        "code": reply.code,
        "scores": reply.scores and list(reply.scores),
        "legal_moves": None if reply.legal_moves is None else [_cards(move) for move in reply.legal_moves],
    }
    state = {"accepted": reply.accepted, "to_move": reply.to_move, "leading": reply.leading}
    return state | {name: value for name, value in optional.items() if value is not None}


def read_reply(message: Json, case: Case, can: frozenset[str]) -> Reply:
    """Fields that were not asked for are not read."""
    if message.get("error") is not None:
        return Reply(error=_text(message["error"]))
    if message.get("skip") is not None:
        return Reply(skip=_text(message["skip"]))
    seats, moves = len(case.hands), len(case.moves)
    seat = _one_of(range(seats))
    reply = Reply(_field(message, "accepted", f"a count of moves, from 0 to {moves}", _one_of(range(moves + 1))))
    if "codes" in can and reply.accepted < moves:
        reply = reply._replace(code=excerpt(_field(message, "code", "a ruling code", _typed(str), ""), 40) or None)
    finish = _field(message, "finish", f"a list of seats from 0 to {seats - 1}", _list_of(seat), ())
    if len(finish) >= seats or (finish and message.get("to_move") is None):
        reply = reply._replace(finish=finish[: seats + 1])
        if "scores" in can:
            scores = _field(message, "scores", "a list of whole numbers", _list_of(_one_of(range(-(10**9), 10**9))), ())
            reply = reply._replace(scores=scores[: seats + 1] or None)
        return reply
    if "to_move" not in message:
        raise Trouble('"to_move" is missing.')
    to_move = _field(message, "to_move", f"a seat from 0 to {seats - 1}, or null", seat, None)
    leading = to_move is not None and _field(message, "leading", "true or false", _typed(bool))
    listed = None
    if case.list_moves:
        listed = _field(message, "legal_moves", 'a list of moves, such as [["5C"], []]', _list_of(_move), None)
    return reply._replace(to_move=to_move, leading=leading, legal_moves=listed)


@lru_cache(maxsize=512)
def _rule_string(rules: Rules, _preset: str) -> str:
    """The preset is part of the key, as rule sets are equal whatever theirs."""
    return str(rules)


def _as_written(value: object, length: int = 80) -> str:
    try:
        return excerpt(json.dumps(value), length)
    except RecursionError:
        return "something nested too deeply"


def _text(value: object) -> str:
    """A stack trace says what went wrong on its first line or its last, so a long text keeps both ends."""
    if not isinstance(value, str):
        return _as_written(value, LONGEST_TEXT)
    text, half = " ".join(value.split()), LONGEST_TEXT // 2
    return printable(text if len(text) <= LONGEST_TEXT else f"{text[:half]}…{text[-half:]}")


_REQUIRED: Any = object()


def _field(message: Json, name: str, form: str, read: Callable[[object], Value], default: Any = _REQUIRED) -> Value:
    """A field that may be left out may also be null."""
    value = message.get(name)
    if value is None and default is not _REQUIRED:
        return default  # type: ignore[no-any-return]
    if name not in message:
        raise Trouble(f'"{name}" is missing.')
    try:
        return read(value)
    except ValueError:
        raise Trouble(f'"{name}" must be {form}, not {_as_written(value)}.') from None


def _typed(kind: type[Value]) -> Callable[[object], Value]:
    def read(value: object) -> Value:
        if not isinstance(value, kind):
            raise ValueError
        return value

    return read


def _one_of(numbers: range) -> Callable[[object], int]:
    def read(value: object) -> int:
        # JSON has one kind of number, so 2.0 is 2; but true is not 1.
        whole = int(value) if isinstance(value, float) and value.is_integer() else value
        if type(whole) is not int or whole not in numbers:
            raise ValueError
        return whole

    return read


def _list_of(read: Callable[[object], Value]) -> Callable[[object], tuple[Value, ...]]:
    return lambda value: tuple(map(read, _typed(list)(value)))


def _card(value: object) -> Card:
    face, declared, rank = _typed(str)(value).partition("=")
    printed = CARDS.get(face)
    if printed is None or (printed.suit is None and printed.rank != JOKER):
        raise ValueError
    return card(printed.rank, printed.suit, RANKS.index(rank)) if declared else printed


def _move(value: object) -> Move:
    cards = _list_of(_card)(value)
    if len(cards) > LARGEST_PACK:
        raise ValueError
    return Move.of(cards)


def _cards(cards: tuple[Card, ...]) -> list[str]:
    return list(map(repr, cards))
