"""The suite as one JSON document, for a test runner in any language."""

import json
from importlib.metadata import version

from president.conformance import oracle, wire
from president.conformance.protocol import ANY_RULES, VERSION, Greeting, Item
from president.conformance.suite import Selection
from president.rules.rule_set import Rules

FORMAT = 1


def export(rules: Rules | None, greeting: Greeting, selection: Selection) -> wire.Json:
    found = list(selection.items(rules, greeting))
    return {
        "format": FORMAT,
        "protocol": VERSION,
        "version": version("president"),
        **wire.write_greeting(greeting._replace(rules=str(rules or ANY_RULES))),
        "seed": selection.seed,
        "cases": [_case(item, greeting) for item in found if isinstance(item, Item)],
        "left_out": [item._asdict() for item in found if not isinstance(item, Item)],
    }


def export_text(document: wire.Json) -> str:
    """One case on each line, so that two exports can be compared."""

    def written(name: str, value: object) -> str:
        if name in ("cases", "left_out") and isinstance(value, list) and value:
            return "[\n" + ",\n".join(map(json.dumps, value)) + "\n]"
        return json.dumps(value)

    return "{\n" + ",\n".join(f'"{name}": {written(name, value)}' for name, value in document.items()) + "\n}"


def _case(item: Item, greeting: Greeting) -> wire.Json:
    return {
        "id": item.id,
        "rule": item.rule,
        "name": item.name,
        "needs": sorted(item.case.needs),
        "request": wire.write_case(item.case),
        "expected": wire.write_reply(oracle.answer(item.case, greeting.can)),
    }
