"""Rule titles by id. A ruling needs nothing more, so this spares it the Gherkin parser."""

import re
from functools import cache

from president.data import FEATURES

_RULE = re.compile(r"(?m)^[^#\n]*@rule:([^\s@]+).*\n(?:\s*[@#].*\n)*\s*Rule:[ \t]*(.*)")


@cache
def rule_titles() -> dict[str, str]:
    files = sorted(FEATURES.glob("*/*.feature"))
    return {
        found[1]: found[2].strip() for path in files for found in _RULE.finditer(path.read_text("utf-8", "replace"))
    }


def cited(rule: str | None) -> str:
    return f"Rule: {rule_titles().get(rule or '')} (president explain {rule})"
