"""JSON Schemas for the protocol and the export. Each stands alone, so that any validator can load it."""

from president.cards import JOKER, RANKS, SUITS
from president.conformance.export import FORMAT
from president.conformance.protocol import EXTRAS, TABLE_SIZES, VERSION
from president.conformance.wire import Json
from president.errors import RULING_CODES

_RANK = f"({'|'.join(RANKS[:JOKER])})"
_CARD = f"({_RANK}[{SUITS}]|JK|BJ|RJ)"
_TEXT, _SWITCH, _COUNT = {"type": "string"}, {"type": "boolean"}, {"type": "integer", "minimum": 0}


def _ref(name: str) -> Json:
    return {"$ref": f"#/$defs/{name}"}


def _list(items: Json, least: int = 0) -> Json:
    return {"type": "array", "items": items} | ({"minItems": least} if least else {})


def _object(required: Json, optional: Json | None = None) -> Json:
    return {"type": "object", "required": list(required), "properties": required | (optional or {})}


def _or_null(schema: Json) -> Json:
    return {"anyOf": [schema, {"type": "null"}]}


_EXTRAS = _list({"enum": list(EXTRAS)})
_GREETING = {"rules": _TEXT, "players": _list({"enum": list(TABLE_SIZES)}, 1), "can": _EXTRAS}
_SHARED = {
    "seat": _COUNT | {"maximum": TABLE_SIZES[-1] - 1},
    "cards": _list(_TEXT | {"pattern": f"^{_CARD}(={_RANK})?$"}),
    "move": {"type": "array", "prefixItems": [_ref("seat"), _ref("cards"), _ref("seat")], "minItems": 2, "maxItems": 3},
    "case": _object(
        {
            "rules": _TEXT,
            "hands": _list(_list(_TEXT | {"pattern": f"^{_CARD}$"}, 1), TABLE_SIZES[0]),
            "leader": _or_null(_ref("seat")),
            "moves": _list(_ref("move")),
        },
        {"dealer": _ref("seat"), "previous": _list(_ref("seat")), "list_moves": _SWITCH},
    ),
    "state": _object(
        {"accepted": _COUNT, "to_move": _or_null(_ref("seat")), "leading": _SWITCH},
        {
            "finish": _or_null(_list(_ref("seat"))),
            "code": {"enum": list(RULING_CODES)},
            "scores": _list({"type": "integer"}),
            "legal_moves": _list(_ref("cards")),
        },
    ),
}
_DIALECT = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
_FILED = {"id": _TEXT, "rule": _TEXT}

SCHEMAS: dict[str, Json] = {
    "protocol": {
        **_DIALECT,
        "title": "One line of the President adapter protocol",
        "anyOf": list(map(_ref, ("hello", "greeting", "case", "reply"))),
        "$defs": {
            "hello": _object({"hello": {"const": VERSION}}),
            "greeting": _object({"players": _GREETING["players"]}, _GREETING),
            "reply": {"anyOf": [_ref("state"), _object({"error": _TEXT}), _object({"skip": _TEXT})]},
            **_SHARED,
        },
    },
    "export": {
        **_DIALECT,
        "title": "The output of president export",
        **_object(
            {
                "format": {"const": FORMAT},
                "protocol": {"const": VERSION},
                "version": _TEXT,
                **_GREETING,
                "seed": _COUNT,
                "cases": _list(
                    _object(
                        _FILED | {"name": _TEXT, "needs": _EXTRAS, "request": _ref("case"), "expected": _ref("state")}
                    )
                ),
                "left_out": _list(_object(_FILED | {"reason": _TEXT})),
            }
        ),
        "$defs": _SHARED,
    },
}
