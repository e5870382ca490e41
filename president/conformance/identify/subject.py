"""The implementation under study, and all that it has answered so far."""

from president.conformance import oracle
from president.conformance.client import GaveUp, Implementation
from president.conformance.protocol import SCORES, Case, Reply, Trouble
from president.errors import PresidentError
from president.rules.rule_set import Rules


class Subject:
    """Every case goes out under the same rule string, so that our guesses cannot change its game."""

    def __init__(self, game: Implementation, rules: Rules) -> None:
        self._game, self._rules, self.greeting = game, rules, game.greeting
        self._judged = self.greeting.can & {SCORES}
        self.evidence: dict[Case, Reply] = {}
        self.last_problem = ""

    def ask(self, case: Case) -> Reply:
        return self._game.ask(case._replace(rules=self._rules))

    def attempt(self, case: Case) -> Reply | None:
        """None if the game could not play the case."""
        try:
            reply = self.ask(case)
        except GaveUp as reason:
            raise GaveUp(f"{reason} {self.last_problem}".strip()) from None
        except Trouble as trouble:
            self.last_problem = str(trouble)
            return None
        if reply.error is not None or reply.skip is not None:
            self.last_problem = f"Its last reason: {reply.error or reply.skip}"
            return None
        return reply

    def observe(self, case: Case) -> Case | None:
        """Add a case to the evidence, and give its key there."""
        key = case._replace(rules=self._rules, list_moves=False)
        if key not in self.evidence and (reply := self.attempt(key)):
            self.evidence[key] = reply._replace(code=None)
        return key if key in self.evidence else None

    def predicted(self, rules: Rules, case: Case) -> Reply | None:
        try:
            return oracle.answer(case._replace(rules=rules), self._judged)
        except PresidentError:
            return None
