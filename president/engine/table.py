"""A rule set compiled once: its readers, ranking, checks and effects, and `judge`, which runs them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial

from president.cards import BLACK_JOKER, DECK, JOKER, RED_JOKER, SPADE_THREE, Card, Cards, Move, by_rank, card
from president.engine import holding
from president.engine.answers import checks_for, shortcuts_for
from president.engine.candidates import Candidates
from president.engine.combinations import Combination, Sorted, read_sequence, read_set, sort_cards
from president.engine.deal import Dealer
from president.engine.effects import effects_for, trigger_cards
from president.engine.errors import Refusal, doubt
from president.engine.memo import Memo, charge, remember
from president.engine.pile import Outcome, PileState, Shape
from president.engine.poker import read_poker
from president.engine.ranking import Ranking
from president.engine.tally import empty_tally, sightings
from president.rules.rule_set import Rules

Reader = Callable[[Ranking, Sorted, bool], Combination | None]
_WEIGHT = 200  # a table's size, in memo entries


@dataclass(frozen=True, slots=True)
class Play:
    """A move as one rule set sees it."""

    shape: Shape
    parts: holding.Parts
    vague: bool  # it has a bare card whose suit some rule may read


@dataclass(frozen=True, slots=True)
class Step:
    """A legal play: the pile that it leaves, and what it brings about."""

    pile: "Pile"
    outcome: Outcome
    plain: bool  # nothing follows but the next player's turn


class Pile:
    """One object for each state of the pile, which remembers its rulings."""

    __slots__ = ("answers", "cleared", "state", "steps", "takes_mixed", "top", "turns_back")

    def __init__(self, table: "Table", state: PileState) -> None:
        self.state, self.top = state, state.top
        self.steps: Memo[Shape, Step | Refusal] = Memo(partial(table.judge, state))
        self.answers: dict[holding.Lot, tuple[Move, ...]] = {}  # read so often that a Memo is too slow
        single = state.top is not None and state.top.size == 1 and not table.rules.longer_plays
        self.takes_mixed = table.candidates.any_mixed and not single
        lasting = state.revolution if table.rules.revolution_lasts == "hand" else state.revolution_due
        self.cleared: Pile = table.piles[PileState(revolution=lasting)] if state.top else self
        # The rule by which clearing this pile changes the order of ranks, if it does.
        rule = "reverse-trick" if state.revolution == lasting else "revolution-next-trick"
        self.turns_back = rule if state.reversed != self.cleared.state.reversed else None


class Table:
    """Get one from `compiled`, so that equal rule sets share it."""

    def __init__(self, rules: Rules) -> None:
        charge(_WEIGHT)
        self.rules = rules
        self.ranking = Ranking(rules)
        jokers = (RED_JOKER, BLACK_JOKER) if rules.ranked_jokers else (card(JOKER),) * rules.jokers
        self.pack = (*sorted(DECK * rules.decks), *jokers)
        self.singles = Memo(self.ranking.single)
        self.empty_tally = empty_tally(rules)
        self.full_tally = self.empty_tally + sightings(self.pack)
        self.unknown = holding.unknown(range(JOKER + bool(rules.jokers)))

        widths = [1] * (rules.sequences != "none") + [2, 3, 4] * rules.multiple_sequences
        self._readers: list[Reader] = [partial(read_sequence, width) for width in widths]
        self._readers += [read_poker] * rules.poker_hands
        self._shortcuts = shortcuts_for(rules)
        self._checks = checks_for(rules)
        self._effects = effects_for(rules)

        named = trigger_cards(rules) | ({SPADE_THREE} if rules.spade_three else set())
        self._watched_ranks = {each.rank for each in named}
        named |= {SPADE_THREE} if "3S" in rules.forbidden_finish else set()
        if rules.suit_order != "none" or rules.suit_lock or rules.sequences == "suited":
            named |= set(DECK)
        named |= set(jokers) if rules.ranked_jokers else set()
        self.vague_cards = {each.bare for each in named}
        self.candidates = Candidates(self.ranking, widths, named)

        self._shapes: Memo[tuple[object, ...], Shape] = Memo(lambda key: Shape(*key))  # type: ignore[arg-type]
        self._shared: Memo[tuple[Move, ...], tuple[Move, ...]] = Memo(lambda moves: moves)
        self.plays: Memo[Move, Play] = Memo(self._read)
        self.piles: Memo[PileState, Pile] = Memo(partial(Pile, self))

    @cached_property
    def dealer(self) -> Dealer:
        return Dealer(self.pack)

    @cached_property
    def lowest_first(self) -> Cards:
        return tuple(sorted(set(self.pack), key=lambda each: (self.singles[each], each)))

    def judge(self, pile: PileState, shape: Shape) -> Step | Refusal:
        """The one ruling on a play. It is pure; `Pile.steps` remembers it."""
        open_question = None
        for rule, shortcut in self._shortcuts.items():
            applies = shortcut(self.rules, pile, shape)
            if applies and shape.as_set:
                outcome = Outcome(pile, shape, shape.as_set, pile, clears=rule)
                return open_question or self._resolve(outcome)
            if applies is None:
                open_question = doubt(rule)

        readings = shape.readings[pile.reversed]
        if not readings:
            return Refusal("not-a-combination", self._nearest_kind(shape))
        top = pile.top
        play = next((each for each in readings if top and each.kind == top.kind), readings[0])
        outcome = Outcome(pile, shape, play, pile)
        if play.doubtful:
            outcome.doubt = "poker-hands" if self.rules.poker_hands else "sequences"
        for check in self._checks if top else ():
            refusal = top and check(self.rules, top, outcome)
            if refusal and refusal.code != "needs-detail":
                return open_question or refusal
            if refusal:
                outcome.doubt = refusal.rule
        return self._resolve(outcome)

    def legal(self, pile: Pile, moves: list[Move]) -> list[Move]:
        steps, plays = pile.steps, self.plays
        return [move for move in moves if type(steps[plays[move].shape]) is Step]

    def answers(self, pile: Pile, lot: holding.Lot) -> tuple[Move, ...]:
        """The legal plays from one lot alone."""
        sets = self.candidates.sets(lot, pile.state)
        return remember(pile.answers, lot, self._shared[tuple(self.legal(pile, sets))] if sets else ())

    def step(self, outcome: Outcome) -> Step:
        notable = outcome.clears or outcome.skips or outcome.events or outcome.unchecked or outcome.play.wild
        return Step(self.piles[outcome.after], outcome, not notable)

    def _nearest_kind(self, shape: Shape) -> str:
        """The rule to cite for cards that make no combination."""
        rules = self.rules
        if shape.as_set:
            return "sets" if rules.max_set == 4 else "max-set"
        if rules.poker_hands or rules.sequences != "none":
            return "poker-hands" if rules.poker_hands else "sequences"
        return "multiple-sequences" if rules.multiple_sequences else "sets"

    def _resolve(self, outcome: Outcome) -> Step | Refusal:
        outcome.after = outcome.before._replace(top=outcome.play, run=0)
        if outcome.clears != "completion":  # a completion fires no trigger
            for effect in self._effects:
                effect(outcome)
        if outcome.after.reversed != outcome.before.reversed:
            outcome.after = outcome.after._replace(top=self._turned_over(outcome))
        return doubt(outcome.doubt) if outcome.doubt else self.step(outcome)

    def _turned_over(self, outcome: Outcome) -> Combination:
        """The play that has just reversed the ranks, at its strength in the new order."""
        play, reverse = outcome.play, outcome.after.reversed
        height = min(self.ranking.height(rank, reverse) for rank in play.ranks)
        readings = outcome.shape.readings[reverse]
        least, most = next(each for each in readings if each.kind == play.kind).strength
        return play._replace(strength=((height, *least[1:]), (height, *most[1:])))

    def _read(self, move: Move) -> Play:
        cards = sort_cards(self.ranking, move)
        as_set = cards and read_set(self.ranking, cards, False)
        usual = self._readings(cards, False) if cards else ()
        readings = usual, self._readings(cards, True) if cards and usual and not self.rules.poker_hands else ()
        watched: tuple[Card, ...] = tuple(each.printed for each in move if each.rank in self._watched_ranks)
        vague = any(each.suit is None and each.bare in self.vague_cards for each in move)
        return Play(self._shapes[readings, as_set or None, watched], tuple(by_rank(move).items()), vague)

    def _readings(self, cards: Sorted, reverse: bool) -> tuple[Combination, ...]:
        readers = [read_set, *self._readers] if cards.size <= self.rules.max_set else self._readers
        return tuple(found for read in readers if (found := read(self.ranking, cards, reverse)))


@lru_cache(maxsize=256)
def compiled(rules: Rules) -> Table:
    return Table(rules)
