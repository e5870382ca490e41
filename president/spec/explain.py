"""Looks up a rule, scenario, option, preset, ruling code or name, or the nearest thing to a question in words."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from president.catalogue.features import Rule, Scenario, feature_at
from president.english import listing
from president.errors import ERROR_CODES, RULING_CODES, PresidentError
from president.rules.accounts import ACCOUNTS
from president.rules.names import NAMES, Name
from president.rules.options import OPTIONS
from president.rules.presets import PRESETS
from president.rules.rule_set import STANDARD, Rules
from president.rules.strings import items_of, preset_called, read_changes
from president.rules.values import write
from president.spec.asking import nearest_topics
from president.spec.explanation import Explanation
from president.spec.topics import feature_texts, topics
from president.spelling import nearest, quote, squash

_LONGEST_WORD = 200
_ALSO_SHOWN = 3


class UnknownWord(PresidentError):
    code = "unknown-word"

    def __init__(self, word: str, suggestions: list[str]) -> None:
        lists = "president rules --options lists the options."
        hint = f"Did you mean {listing(suggestions, 'or')}?" if suggestions else f"Try other words; {lists}"
        super().__init__(f"Nothing in the rulebook answers {quote(word)}. {hint}")
        self.suggestions = suggestions


def explain(word: str) -> Explanation:
    if "=" in word:
        return _changes(word, "option", word)
    letters = squash(word[:_LONGEST_WORD])
    if letters in _index():
        return _index()[letters][1]()
    if scenario := _scenario(word.strip().lower()):
        return Explanation(scenario.id, "scenario", rule=_rule(scenario.rule), example=scenario)
    if found := nearest_topics(word):
        best = _index()[squash(found[0].id)][1]()
        others = [each for each in found[1:] if each.kind in ("argument", "rule") and each.id != best.topic]
        return replace(best, question=word, see_also=others[:_ALSO_SHOWN])
    known = [each for each, _ in _index().values()]
    containing = [each for each in known if len(letters) > 2 and letters in squash(each)]
    raise UnknownWord(word, list(dict.fromkeys(nearest(word, known, 3, 0.7) + containing))[:4])


@cache
def _index() -> dict[str, tuple[str, Callable[[], Explanation]]]:
    """Each word by its letters, with how to explain it. Where two share their letters, the earlier has them."""
    kinds: list[tuple[Iterable[str], Callable[[str], Explanation]]] = [
        ((topic.id for topic in topics() if topic.kind == "rule"), _of_rule),
        (RULING_CODES | ERROR_CODES, _of_code),
        (OPTIONS, _of_option),
        (PRESETS, _of_preset),
        ((topic.id for topic in topics() if topic.kind == "argument"), _of_argument),
    ]
    entries = [(word, partial(make, word)) for words, make in kinds for word in words]
    entries += [(name.text, partial(_of_name, name)) for name in NAMES]
    return {squash(word): (word, make) for word, make in reversed(entries)}


def _rules_with(text: str) -> Iterator[Rule]:
    """Those of each file that has this text, which is parsed only then."""
    return (rule for path, whole in feature_texts().items() if text in whole for rule in feature_at(path).rules)


def _rule(rule_id: str) -> Rule:
    tagged = re.compile(rf"@rule:{re.escape(rule_id)}(?![^\s@])")
    paths = (path for path, text in feature_texts().items() if tagged.search(text))
    return next(rule for path in paths for rule in feature_at(path).rules if rule.id == rule_id)


def _scenario(scenario_id: str) -> Scenario | None:
    tag = f"@id:{scenario_id.partition('--')[0]}"
    rules = _rules_with(tag) if re.fullmatch(r"\w+(-+\w+)+", scenario_id, re.ASCII) else ()
    return next((each for rule in rules for each in rule.scenarios if each.id == scenario_id), None)


def _showing(text: str, rules: Iterable[Rule]) -> Scenario | None:
    """The first scenario that has these words in a step."""
    wanted = re.compile(rf"(?<![\w-]){re.escape(text)}(?![\w-])")
    scenarios = (each for rule in rules for each in rule.scenarios)
    return next((each for each in scenarios if any(wanted.search(step) for _, step in each.steps)), None)


def _of_rule(rule_id: str) -> Explanation:
    rule, is_option = _rule(rule_id), rule_id in OPTIONS
    names = dict.fromkeys([rule_id, *rule.options] if is_option else rule.options)
    options = [OPTIONS[name] for name in names][:3]
    example = _showing(f'"{rule_id}"', [rule]) or rule.scenarios[0]
    return Explanation(rule_id, "option" if is_option else "rule", "", rule, example, options)


def _of_code(code: str) -> Explanation:
    example, meaning = _showing(f'"{code}"', _rules_with(f'"{code}"')), (RULING_CODES | ERROR_CODES)[code]
    return Explanation(code, "code", f"{code}: {meaning}", _rule(example.rule) if example else None, example)


def _of_option(name: str) -> Explanation:
    value = next(value for value in OPTIONS[name].values if value != STANDARD.value(name))
    return replace(_changes(name, "option", f"{name}={value}"), meaning="")


def _changes(word: str, kind: str, text: str) -> Explanation:
    """Each change in a sentence, and the rule behind the first."""
    items = items_of(text)
    preset = preset_called(items[0]) if items else None
    changes = read_changes(items[1:] if preset else items, Rules.parse(preset or STANDARD))
    if not changes:
        raise UnknownWord(word, [])
    settings = [(OPTIONS[name.replace("_", "-")], write(value)) for name, value in changes.items()]
    meaning = " With ".join(f"{option.name}={value}: {option.sentence(value)}" for option, value in settings)
    option, value = settings[0]
    rule = _rule(option.setting(value).rule)
    example = _showing(f"{option.name}={value}", [rule]) or rule.scenarios[0]
    return Explanation(word, kind, meaning, rule, example, [option for option, _ in settings])


def _of_preset(name: str) -> Explanation:
    account, changes = ACCOUNTS[name], Rules.parse(name).changes_from(STANDARD)
    meaning = [
        f"{name} is the standard game with {changes}." if changes else f"{name} is the default game.",
        f"Who plays it: {account.players}",
        f"Our account: {account.source} It is not official.",
        f"See: president rules {name}",
    ]
    whole = _rule(f"{name}-game") if squash(f"{name}-game") in _index() else None
    return Explanation(name, "preset", "\n".join(meaning), whole, (whole or _rule("winner-leads")).scenarios[0])


def _of_argument(outline: str) -> Explanation:
    from president.spec.arguments import sides  # only this needs the referee, which is slow to load

    scenarios = (each for rule in _rules_with(f"@id:{outline}") for each in rule.scenarios)
    rows = [each for each in scenarios if each.id.startswith(f"{outline}--")]
    question = rows[0].name.rpartition(" (")[0]
    return Explanation(outline, "argument", question, example=rows[0], sides=sides(rows))


def _of_name(name: Name) -> Explanation:
    match name.kind:
        case "nickname":
            found = _changes(name.text, "nickname", name.means)
            return replace(found, meaning=f"{name.text} is the rule {found.meaning}")
        case "option" | "preset":
            found = _index()[squash(name.means)][1]()
            meaning = f"For {name.text}, see the {name.kind} {name.means}.\n{found.meaning}".strip()
            return replace(found, meaning=meaning)
        case "game":
            names = listing(each.text for each in NAMES if each.kind == "game" and each != name)
            forms = f"Its forms here are {listing(PRESETS)}. For one of them: president explain daifugo"
            return Explanation(name.text, "game", f"{name.text} is a name for this game, as are {names}.\n{forms}")
    meaning = f"{name.text} is a known house rule that is not modelled here. {name.means}"
    return Explanation(name.text, "not-modelled", meaning)
