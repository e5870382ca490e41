"""The whole search: the pack, then probes and fitting by turns, then a conformance run under the rules found."""

from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, replace

from president.conformance.changes import BEYOND_A_HAND, NEEDS, PACK, probed_options
from president.conformance.client import Implementation
from president.conformance.generate import generated_items
from president.conformance.identify.fitting import Fit
from president.conformance.identify.pack import Pack, find_pack
from president.conformance.identify.probes import probes
from president.conformance.identify.subject import Subject
from president.conformance.protocol import ANY_RULES, Case, Greeting, KitError
from president.conformance.run import Run, run_suite
from president.conformance.suite import Selection, seating_all
from president.errors import PresidentError
from president.rules.neighbours import neighbours
from president.rules.presets import PRESETS
from president.rules.rule_set import STANDARD, Rules

MOST_ROUNDS = 8
GENERATED_EACH_ROUND, GENERATED_AT_THE_END = 60, 240


@dataclass(frozen=True)
class Finding:
    """`untold` maps an option to why it could not be told, and `alike` to its other values that fit as well."""

    rules: Rules
    declared: Rules | None
    untold: dict[str, str]
    alike: dict[str, list[str]]
    probes: int
    run: Run


def identify(game: Implementation, asked: Rules | None = None) -> Finding:
    """`asked` is the rule string sent with each case, for an adapter that reads it."""
    declared = asked or _declared(game.greeting)
    search = _Search(Subject(game, declared or STANDARD), declared)
    for _ in range(MOST_ROUNDS):
        search.settle()
        rules = search.fit.rules
        run = run_suite(search.subject, rules, Selection(generated=GENERATED_AT_THE_END))
        for fault in run.faults if not run.gave_up else ():
            for case in [fault.shortest.case, *(item.case for item in fault.items[:10])]:
                search.subject.observe(case)
        search.fit.catch_up()
        if run.faults:
            search.fit.improve()
        if search.fit.rules == rules:
            break
    untold = _untold(game.greeting, search.pack)
    return Finding(run.rules or rules, declared, untold, search.alike(), len(search.subject.evidence), run)


def _declared(greeting: Greeting) -> Rules | None:
    with suppress(PresidentError):
        return Rules.parse(greeting.rules) if greeting.rules and greeting.rules != ANY_RULES else None
    return None


def _untold(greeting: Greeting, pack: Pack) -> dict[str, str]:
    return {
        **dict.fromkeys(pack.unchecked, "the game takes more cards than any pack has"),
        **{name: f"it needs the extra {extra}" for name, extra in NEEDS.items() if extra not in greeting.can},
        **dict.fromkeys(BEYOND_A_HAND, "the protocol does not show it"),
    }


class _Search:
    def __init__(self, subject: Subject, declared: Rules | None) -> None:
        self.subject, self.pack = subject, find_pack(subject, declared or STANDARD)
        self.telling: dict[str, dict[Case, None]] = defaultdict(dict)  # by option
        known = [*([declared] if declared else []), *map(Rules.parse, PRESETS)]
        self.bases = [seating_all(rules, subject.greeting) for rules in known]
        starts = [rules for base in self.bases if (rules := self._with_pack(base))]
        self._probed: set[Rules] = set()
        self._probe(starts[0])
        if not subject.evidence:
            raise KitError(f"The adapter played none of the probes. {subject.last_problem}")
        sample = list(subject.evidence.items())[::3]
        best = max(starts, key=lambda rules: sum(subject.predicted(rules, case) == reply for case, reply in sample))
        self.fit = Fit(subject, best)

    def settle(self) -> None:
        """Fit and probe by turns until new probes change nothing, and write the result from the nearest preset."""
        for _ in range(MOST_ROUNDS):
            self.fit.improve()
            self._simplify()
            if self.fit.rules in self._probed:
                break
            self._probe(self.fit.rules)
            self.fit.catch_up()

    def alike(self) -> dict[str, list[str]]:
        fit, found = self.fit, defaultdict(list)
        for rules, name, _, _ in neighbours(fit.rules, options=probed_options(self.subject.greeting.can)):
            if len(rules.differences(fit.rules)) == 1 and fit.spoilt(rules, 0, self.telling[name]) is not None:
                found[name].append(rules.value(name))
        return dict(found)

    def _with_pack(self, rules: Rules) -> Rules | None:
        with suppress(PresidentError):
            return rules.changed(self.pack.changes)
        return None

    def _probe(self, rules: Rules) -> None:
        greeting = self.subject.greeting
        self._probed.add(rules)
        generated = generated_items([rules], greeting, GENERATED_EACH_ROUND, seed=1000 + len(self._probed))
        for option, case in [*probes(rules, greeting), *(("", item.case) for item in generated)]:
            if key := self.subject.observe(case):
                self.telling[option][key] = None

    def _simplify(self) -> None:
        """What cannot be told is taken from the nearest of the declared rules and the presets."""
        fit, told = self.fit, {*probed_options(self.subject.greeting.can), *PACK}
        base = min(self.bases, key=lambda each: len(told & fit.rules.differences(each).keys()))
        kept = {name: value for name, value in fit.rules.differences(base).items() if name in told}
        before, rules = fit.rules, base.changed(", ".join(f"{name}={value}" for name, value in kept.items()))
        if rules != before:
            self.fit = fit = Fit(self.subject, rules)
        fit.simplify(self._with_pack(base) or base)
        fit.rules = replace(fit.rules, preset=base.preset)
