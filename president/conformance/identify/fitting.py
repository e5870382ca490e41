"""Changes a rule set one step at a time, for as long as that explains more of the evidence."""

from collections.abc import Iterable, Iterator

from president.conformance.changes import explanations
from president.conformance.identify.subject import Subject
from president.conformance.protocol import Case
from president.rules.neighbours import stepped
from president.rules.options import OPTIONS
from president.rules.rule_set import Rules

# A change must mend this many replies for each that it spoils, or a bug would be explained as an odd rule.
MENDED_FOR_EACH_SPOILT = 2
MOST_TARGETS, MOST_DOUBLE_TARGETS, MOST_RIVALS = 14, 2, 4


class Fit:
    """A rule set, and the evidence against it."""

    def __init__(self, subject: Subject, rules: Rules) -> None:
        self.subject, self.rules = subject, rules
        self.right: list[Case] = []
        self.wrong: list[Case] = []
        self.catch_up()

    def catch_up(self) -> None:
        """Take in the evidence that has come since."""
        for case in list(self.subject.evidence)[len(self.right) + len(self.wrong) :]:
            (self.right if self.explains(self.rules, case) else self.wrong).append(case)

    def explains(self, rules: Rules, case: Case) -> bool:
        return self.subject.predicted(rules, case) == self.subject.evidence[case]

    def spoilt(self, rules: Rules, most: int, first: Iterable[Case] = ()) -> list[Case] | None:
        """The replies that other rules would no longer explain, or None if there are more than `most`."""
        if any(case not in self.wrong and not self.explains(rules, case) for case in first):
            return None
        found = []
        for at, case in enumerate(self.right):
            if not self.explains(rules, case):
                found.append(case)
                # What tells against one wrong guess often tells against the next.
                self.right.insert(0, self.right.pop(at))
                if len(found) > most:
                    return None
        return found

    def improve(self) -> None:
        while self.wrong and any(self._take_best(rivals) for rivals in self._rivals()):
            pass

    def simplify(self, base: Rules) -> None:
        """Undo each difference from `base` that the evidence does not call for."""
        for name in self.rules.differences(base):
            items = set(self.rules.items(name)) ^ set(base.items(name)) if OPTIONS[name].is_list else base.items(name)
            for item in sorted(items):
                for rules in stepped(self.rules, name, item)[:1]:
                    mended = self._mended(rules)
                    if (spoilt := self.spoilt(rules, len(mended))) is not None:
                        self._adopt(rules, mended, spoilt)

    def _rivals(self) -> Iterator[list[Rules]]:
        """For one unexplained reply after another, the rule sets that explain it: one step away, then two."""
        wrong = sorted(self.wrong, key=lambda case: (len(case.moves), sum(len(turn.cards) for turn in case.moves)))
        rest = wrong[MOST_TARGETS // 2 :]
        targets = wrong[: MOST_TARGETS // 2] + rest[:: len(rest) // (MOST_TARGETS // 2) + 1]
        for case in targets:
            yield [rules for rules in self._neighbours(self.rules, case) if self.explains(rules, case)]
        for case in targets[:MOST_DOUBLE_TARGETS]:
            ours = self.subject.predicted(self.rules, case)
            steps = [each for each in self._neighbours(self.rules, case) if self.subject.predicted(each, case) != ours]
            steps = [each for each in steps if not self.explains(each, case)][:12]
            yield [rules for step in steps for rules in self._neighbours(step, case) if self.explains(rules, case)]

    def _neighbours(self, rules: Rules, case: Case) -> list[Rules]:
        return explanations(rules, self.subject.greeting.can, case, self.subject.evidence[case])

    def _take_best(self, rivals: list[Rules]) -> bool:
        ranked = sorted(
            ((self._mended(rules), rules) for rules in dict.fromkeys(rivals)), key=lambda each: -len(each[0])
        )
        best, gain, weighed = None, 0, 0
        for mended, rules in ranked:
            if len(mended) <= gain or weighed >= MOST_RIVALS:
                break
            spoilt = self.spoilt(rules, (len(mended) - gain - 1) // MENDED_FOR_EACH_SPOILT)
            if spoilt is not None:
                best, gain = (rules, mended, spoilt), len(mended) - MENDED_FOR_EACH_SPOILT * len(spoilt)
                weighed += 1
        if best:
            self._adopt(*best)
        return bool(best)

    def _mended(self, rules: Rules) -> list[Case]:
        return [case for case in self.wrong if self.explains(rules, case)]

    def _adopt(self, rules: Rules, mended: list[Case], spoilt: list[Case]) -> None:
        moved = {*mended, *spoilt}
        self.right = [case for case in self.right if case not in moved] + mended
        self.wrong = [case for case in self.wrong if case not in moved] + spoilt
        self.rules = rules
