"""The suite as one JSON document, for a test runner in any language."""

import json
from importlib.metadata import version

from president.conformance import oracle, wire
from president.conformance.messages import (
    COUNT,
    GREETING,
    TEXT,
    Field,
    Json,
    case_fields,
    list_of,
    record,
    reply_fields,
    schema,
)
from president.conformance.protocol import ANY_RULES, VERSION, Greeting, SuiteCase
from president.conformance.suite import Selection
from president.rules.rule_set import Rules

FORMAT = 1


def export(rules: Rules | None, greeting: Greeting, selection: Selection) -> Json:
    found = list(selection.items(rules, greeting))
    return {
        "format": FORMAT,
        "protocol": VERSION,
        "version": version("president"),
        **wire.write_greeting(greeting._replace(rules=str(rules or ANY_RULES))),
        "seed": selection.seed,
        "cases": [_case(item, greeting) for item in found if isinstance(item, SuiteCase)],
        "left_out": [item._asdict() for item in found if not isinstance(item, SuiteCase)],
    }


def export_text(document: Json) -> str:
    """One case on each line, so that two exports can be compared."""

    def written(name: str, value: object) -> str:
        if name in ("cases", "left_out") and isinstance(value, list) and value:
            return "[\n" + ",\n".join(map(json.dumps, value)) + "\n]"
        return json.dumps(value)

    return "{\n" + ",\n".join(f'"{name}": {written(name, value)}' for name, value in document.items()) + "\n}"


def _case(item: SuiteCase, greeting: Greeting) -> Json:
    return {
        "id": item.id,
        "rule": item.rule,
        "name": item.name,
        "needs": sorted(item.case.needs),
        "request": wire.write_case(item.case),
        "expected": wire.write_reply(oracle.answer(item.case, greeting.can)),
    }


def export_schema() -> Json:
    def whole(**fields: Field) -> Field:
        return record({name: field.needed for name, field in fields.items()})

    request, expected = record(case_fields()), record(reply_fields())
    case = whole(id=TEXT, rule=TEXT, name=TEXT, needs=GREETING["can"], request=request, expected=expected)
    lists = {"cases": list_of(case), "left_out": list_of(whole(id=TEXT, rule=TEXT, reason=TEXT))}
    document = whole(format=COUNT, protocol=COUNT, version=TEXT, **GREETING, seed=COUNT, **lists)
    return schema("The output of president export", document.schema)
