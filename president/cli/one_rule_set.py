"""For a command that rules under one rule set: a second `--rules` must not replace the first unseen."""

from president.errors import BadRules


def the_only(rule_sets: tuple[str, ...]) -> str | None:
    if len(rule_sets) > 1:
        raise BadRules(
            "--rules is given more than once. Join a preset and its changes with commas in one, "
            "or set rule sets side by side with president compare."
        )
    return rule_sets[0] if rule_sets else None
