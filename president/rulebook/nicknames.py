"""What else each rule is called, for its label and for the site's search."""

from president.rules.options import OPTIONS


def nicknames_by_rule() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for option in OPTIONS.values():
        for nickname, value in option.nicknames.items():
            found.setdefault(option.setting(value).rule, []).append(nickname)
    return found
