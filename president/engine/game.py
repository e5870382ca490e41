"""A game: the table, the deal, and hand after hand to an agreed end."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Self

from president.cards import LARGEST_PACK, Card, Cards
from president.engine import exchange, places
from president.engine.holding import Holding, certain_cards, known
from president.engine.pile import PileState
from president.engine.record import Record
from president.engine.scoring import Scoring
from president.engine.table import compiled
from president.engine.tally import OVERFLOW, copies, overdrawn
from president.engine.trick import NOBODY
from president.errors import BadSetup, PresidentError, TooLarge
from president.rules.rule_set import Rules

MIN_SEATS, MAX_SEATS = 2, 12
STANDARD = Rules()
_EMPTY_PILES = PileState(), PileState(revolution=True)
_NO_PLACES = places.Places()

Holdings = Mapping[str, Iterable[Card]]


class Game(Scoring):
    """`Game.deal` starts a game with a shuffle. `start_hand` and `start_position` take stated cards."""

    def __init__(
        self,
        players: Sequence[str],
        rules: Rules | str = STANDARD,
        *,
        seed: int | None = None,
        dealer: str | None = None,
        previous: Sequence[str] = (),
    ) -> None:
        self.players = tuple(players)
        if not MIN_SEATS <= len(self.players) <= MAX_SEATS:
            raise BadSetup(f"A table has {MIN_SEATS} to {MAX_SEATS} players, not {len(self.players)}.", "table-size")
        if len(set(self.players)) < len(self.players):
            raise BadSetup("Two players have the same name.")
        if previous and sorted(map(self.seat, previous)) != list(range(len(self.players))):
            raise BadSetup("The last hand's finishing order must name every player once.")
        if dealer is not None and self.seat(dealer) != self.seat(previous[-1] if previous else dealer):
            raise BadSetup(f"{previous[-1]} came last, and so deals, not {dealer}.", "later-dealer")
        self.rules = Rules.parse(rules)
        self.table = compiled(self.rules)
        self._must_play, self._locks_out = self.rules.must_play, self.rules.passing == "locks-out"
        self.seed = seed
        self.history: list[Record] = []
        self.scores = dict.fromkeys(self.players, 0)
        self.finish, self.titles, self.hands_played = None, {}, 0
        self.over, self.hand_over, self._in_tricks = False, True, False
        self.turn, self.holdings = NOBODY, []
        self._first_dealer, self._previous, self._unscored = dealer, tuple(previous), frozenset()

    @classmethod
    def deal(
        cls,
        players: Sequence[str],
        rules: Rules | str = STANDARD,
        seed: int | None = None,
        *,
        dealer: str | None = None,
    ) -> Self:
        """Shuffle and deal the first hand. The same seed gives the same deals."""
        game = cls(players, rules, seed=seed, dealer=dealer)
        game.next_hand()
        return game

    def next_hand(self) -> None:
        """Shuffle and deal the whole pack."""
        players, dealer = self._seating()
        first = players.index(self._previous[0]) if self._previous else players.index(dealer) + 1
        holdings = self.table.dealer.deal(len(players), first, self.seed, len(self.history))
        self._begin(Record(players, holdings, dealer=dealer, previous=self._previous), self.table.full_tally)

    def start_hand(self, holdings: Holdings) -> None:
        """Start a hand with these cards. A player who is not named has an unknown holding."""
        players, dealer = self._seating()
        dealt, tally = self._stated(players, holdings)
        self._begin(Record(players, dealt, dealer=dealer, previous=self._previous), tally)

    def start_position(self, holdings: Holdings, finished: Sequence[str] = (), *, revolution: bool = False) -> None:
        """Start at some lead in the middle of a hand. Whoever moves first leads."""
        if self.history:
            raise BadSetup("Only a game's first hand can start from a position.", "positions")
        if len(set(map(self.seat, finished))) < len(finished):
            raise BadSetup("A player cannot have finished twice.")
        if revolution and self.rules.poker_hands:
            raise BadSetup("The ranks are never reversed under poker-hands=yes.")
        fallen = self._previous[:1] if self.rules.fall and self._previous[:1] != tuple(finished[:1]) else ()
        for name in finished:
            if name in holdings and name not in fallen:
                raise BadSetup(f"{name} has finished, and so holds no cards.")
        dealt, tally = self._stated(self.players, holdings)
        self._begin(Record(self.players, dealt, False, None, self._previous, tuple(finished), revolution), tally)

    def holding(self, name: str) -> Cards:
        """The cards that a player is known to hold, in order."""
        seat = self.seat(name)
        return certain_cards(self.holdings[seat]) if self.holdings else ()

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        for name in _SLOTS:
            setattr(twin, name, getattr(self, name, None))
        vars(twin).update(vars(self))
        if self.history:
            record = self.record
            twin.holdings = self.holdings.copy()
            twin.record = replace(record, moves=record.moves[:], events=record.events[:], unchecked=record.unchecked[:])
            twin.history = [*self.history[:-1], twin.record]
        return twin

    __copy__ = copy

    def __deepcopy__(self, _memo: object) -> Self:
        return self.copy()

    def _seating(self) -> tuple[tuple[str, ...], str]:
        """The next hand's order of play and dealer, if there can be a next hand."""
        rules, seats = self.rules, len(self.players)
        if self.over:
            raise BadSetup("The game is over.", "game-end")
        if not self.hand_over:
            raise BadSetup("A new hand cannot be dealt until this one is over.")
        if not rules.min_players <= seats <= rules.max_players:
            limit = f"min-players={seats}" if seats < rules.min_players else f"max-players={seats}"
            raise BadSetup(
                f"These rules deal to {rules.min_players} to {rules.max_players} players, not {seats}. "
                f"To allow it, add {limit}.",
                "table-size" if (rules.min_players, rules.max_players) == (4, 12) else "player-limits",
            )
        if seats >= 8 and rules.jokers < 2 and rules.decks < 2:
            raise BadSetup("Eight or more players need a bigger pack: add jokers=2 or decks=2.", "table-size")
        if self.history and not self._previous and self._needs_last_order():
            raise PlacesUnknown("The next hand turns on the last one's places: give every holding in that hand.")
        players = self.finish if self.finish and rules.seating == "by-finish" else self.players
        return players, self._previous[-1] if self._previous else self._first_dealer or players[-1]

    def _needs_last_order(self) -> bool:
        rules = self.rules
        by_card = rules.later_lead == "as-first" and rules.first_lead != "dealers-left" and rules.decks == 1
        return any(rules.exchange) or rules.fall or rules.seating == "by-finish" or not by_card

    def _stated(self, players: tuple[str, ...], holdings: Holdings) -> tuple[tuple[Holding, ...], int]:
        dealt, tally = dict.fromkeys(players, self.table.unknown), self.table.empty_tally
        for name, stated in holdings.items():
            self.seat(name)
            cards = tuple(stated)
            if len(cards) > LARGEST_PACK:
                raise TooLarge(f"A holding may have at most {LARGEST_PACK} cards.")
            if not cards:
                raise BadSetup(f"{name} must hold at least one card.")
            dealt[name] = known(cards)
            tally += sum([some.sightings for some in dealt[name].values()])
            for extra in overdrawn(tally) if tally & OVERFLOW else ():
                raise ImpossibleHolding(name, extra, copies(self.rules, extra))
        return tuple(dealt.values()), tally

    def _begin(self, record: Record, tally: int) -> None:
        self.history.append(record)
        self.record, self.players, self.holdings, self.tally = record, record.players, list(record.dealt), tally
        self.pile = self.table.piles[_EMPTY_PILES[record.revolution]]
        self.holders = self.active = (1 << len(self.players)) - 1
        self.offers, self.last, self.backwards = (), NOBODY, False
        self.hand_over, self._opening, self.standings = False, None, _NO_PLACES
        order = list(map(self.seat, record.previous)) if record.is_deal else []
        self.debts = exchange.tributes(self.table, order, self.holdings) if order else ()
        for seat in map(self.seat, record.finished):
            if not self.hand_over and self.holders >> seat & 1:
                self._finish(seat, None)
        if not self.hand_over:
            self._prepare()


_SLOTS = [name for each in Game.__mro__ for name in vars(each).get("__slots__", ())]


class ImpossibleHolding(BadSetup):
    """A stated holding takes more of some card than the pack has left."""

    def __init__(self, player: str, card: Card, in_pack: int) -> None:
        super().__init__(f"{player} cannot hold those cards: the holdings have more {card} than the pack's {in_pack}.")
        self.player = player


class PlacesUnknown(PresidentError):
    code = "needs-detail"
    rule = "first-out"
