"""Entering each finished hand: titles, scores, and the end of the game."""

from president.engine.hand import Hand
from president.engine.holding import certain_cards, is_known
from president.engine.places import AWARDS, penalty


class Scoring(Hand):
    finish: tuple[str, ...] | None  # of the last completed hand, if its order is known
    titles: dict[str, str]
    scores: dict[str, int]
    hands_played: int
    _previous: tuple[str, ...]
    _unscored: frozenset[str]  # players whose totals lack a hand, as some holding was not known

    @property
    def places(self) -> dict[str, int]:
        """The places in this hand of those who are out so far."""
        numbered = self.standings.numbered(len(self.players)) if self.holdings else {}
        return {self.players[seat]: place for seat, place in numbered.items()}

    @property
    def scores_known(self) -> bool:
        return not self._unscored

    @property
    def winners(self) -> list[str]:
        """Those with the highest score, once the game is over and every score is known."""
        best = max(self.scores.values())
        return [name for name, score in self.scores.items() if score == best and self.over and self.scores_known]

    def _score(self) -> None:
        rules, places = self.rules, self.places
        self.finish = tuple(places) if len(places) == len(self.players) else None
        self._previous = self.finish or ()
        awards = AWARDS[self.table, len(self.players)]
        self.titles, self.scores = {}, self.scores.copy()
        for name, place in places.items():
            self.titles[name], points = awards[place - 1]
            self.scores[name] += points
        if not self.finish and (rules.scoring == "places" or rules.stake):
            self._unscored |= self.scores.keys() - places.keys()
        if rules.scoring == "cards-left":
            self._charge_for_cards()
        self.hands_played += 1
        self._tell("hand-over", rules.hand_ends, self.seat(next(iter(places))), self.titles)
        self.over = 0 < rules.game_hands <= self.hands_played or (rules.game_points > 0 and self._target_reached())

    def _charge_for_cards(self) -> None:
        for seat, (name, holding) in enumerate(zip(self.players, self.holdings, strict=True)):
            if is_known(holding):
                self.scores[name] -= penalty(len(certain_cards(holding)))
            else:
                self._unscored |= {name}
                self._leave_unchecked("cards-left", seat)

    def _target_reached(self) -> bool:
        """For certain: an unscored hand counts against that only if it could have taken a player back."""
        rules = self.rules
        if rules.scoring == "cards-left":
            return min(self.scores.values()) <= -rules.game_points
        unsure = self._unscored if rules.stake or min(rules.points, default=0) < 0 else ()
        return any(score >= rules.game_points for name, score in self.scores.items() if name not in unsure)
