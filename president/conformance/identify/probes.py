"""Short cases that each turn on one option. They are built under the best guess so far, so as to reach their point."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import permutations

from president.cards import CARDS, DECK, JOKER, RANKS, SUITS, Move, spell
from president.conformance import oracle
from president.conformance.concrete import Cue, dealt, first_move, play_on, played_out, stage
from president.conformance.generate import named_ranks
from president.conformance.protocol import EXCHANGE, FIRST_LEAD, Case, Greeting, SeatMove
from president.engine.ranking import ranking_of
from president.rules.rule_set import Rules

_POKER_HANDS = ("4C 5D 6H 7S 8C", "4H 6H 9H JH KH", "9C 9D 9S QC QD", "10C 10D 10H 10S 5C", "JS QS KS AS 10S")


def probes(rules: Rules, greeting: Greeting) -> Iterator[tuple[str, Case]]:
    """Each case, with the option that it is most likely to tell."""
    seats = greeting.usual_table
    for option, script in _Scripts(rules).all():
        text, plays_on, _ = script.partition(" ...")
        case = stage(_cues(text), rules, seats)
        if case:
            yield option, played_out(case) if plays_on else case
    for option, deal in _deals(rules, greeting):
        if deal.needs <= greeting.can and oracle.is_fair(deal):
            yield option, deal


@lru_cache(maxsize=4096)
def _cues(script: str) -> tuple[Cue, ...]:
    """Moves without names. `>` gives a move to the seat after the one to move."""
    return tuple(
        Cue(Move.of(CARDS[word] for word in words if word in CARDS), "out" in words, words.count(">"), "all" in words)
        for words in map(str.split, script.split(","))
    )


class _Scripts:
    """`a`, `b`, `c` and `d` are rising ranks to which no rule is known to give a part."""

    def __init__(self, rules: Rules) -> None:
        self.rules, pack = rules, ranking_of(rules).pack
        plain = sorted(range(2, 11), key=lambda rank: (rank in named_ranks(rules), rank % 2))
        self.plain = [RANKS[rank] for rank in sorted(plain[:4])]
        self.jokers = [str(each) for each in pack if each.rank == JOKER]
        wild_jokers = self.jokers if rules.joker_play == "wild" else []
        self.wilds = wild_jokers + [str(each) for each in pack if RANKS[each.rank] == rules.wild_rank]

    def all(self) -> Iterator[tuple[str, str]]:
        yield from self._effects()
        for option, scripts in (self._tricks() | self._combinations() | self._finishes()).items():
            yield from ((option, script) for script in scripts)

    def _others(self, play: str) -> list[str]:
        return [rank for rank in self.plain if not any(word[:-1] == rank for word in play.split())]

    def _set(self, rank: str, size: int) -> str:
        cards = [rank + suit for suit in SUITS * self.rules.decks] + self.wilds * (rank != self.rules.wild_rank)
        return " ".join(cards[:size])

    def _effects(self) -> Iterator[tuple[str, str]]:
        """Every card and set is led, then answered, then followed by another trick."""
        plays = [*map(str, DECK), *self.jokers[:1], "5H 6H 7H", "9S 10S JS", "3D 4D 5D", "QC KC AC", *_POKER_HANDS[:2]]
        plays += [self._set(rank, size) for rank in RANKS[:JOKER] for size in (2, 3, 4)]
        plays += ["6C 6D 7C 7D", "JC JD QC QD", self._set(self.plain[0], 5)]
        for play in plays:
            low, *_, high = [*self._others(play), "4", "K"][:2]
            yield "clears", play
            yield "revolution", f"{play}, all pass, {low}S, {high}D"
            if self.rules.must_play:  # a pass is then allowed only with nothing higher
                yield "revolution", f"{play}, all pass, {low}S, {low}D, {low}H"
            if len({word[:-1] for word in play.split()}) == 1:
                yield "reverse-trick", f"{play}, {self._set(low, len(play.split()))}"
        for play, answer in permutations(("5H 6H 7H", "9H 10H JH")):
            yield "reverse-trick", f"{play}, {answer}"

    def _tricks(self) -> dict[str, list[str]]:
        a, b, c, d = self.plain
        wild, other_wild = [*self.wilds, "", ""][:2]
        joker = self.jokers[0] if self.jokers else "2S"
        ties = [f"{rank}{one}, {rank}{two}" for rank in (a, c) for one, two in permutations(SUITS, 2)]
        ties += [f"{b}C, {b}C", ", ".join(self.jokers[:2]) or "2C, 2S", f"{b}C {wild}, {b}C {other_wild}"]
        ties += [f"{b}S {wild}, {b}H {other_wild}", "5C 6C 7C, 5H 6H 7H"]
        fours = [f"{a}C {a}D, {a}H {a}S", f"{b}C {b}D, > {b}H {b}S", f"{c}C, {c}D {c}H {c}S", f"{d}C {d}D {d}H, {d}S"]
        fours += [f"{a}C, {a}D, {a}H, {a}S", f"{b}D, {b}C, {b}H, {b}S"]
        return {
            "high-rank": [f"{one}C, {two}D" for one, two in permutations(("3", "4", "K", "A", "2"), 2)],
            "equal": ties,
            "suit-order": ties,
            "completion": fours,
            "passing": [f"{a}C, pass, {b}D, {c}H, {d}S", f"{a}D, pass, {b}H, pass, pass", f"{a}S, pass, {c}D, pass"],
            "must-play": [f"{a}C, pass, pass, pass, {b}D, {c}H", f"{b}C, pass, > > > {d}S"],
            "longer-plays": [f"{a}C, {b}C {b}D", f"{b}H, {d}C {d}D {d}S", f"{c}C {c}D, {d}C {d}D {d}H"],
            "bomb": [f"{self._set(self._others(rank + 'C')[0], 2)}, {rank}H" for rank in RANKS[:JOKER]]
            + [f"AS, {rank}D" for rank in RANKS[:JOKER]],
            "suit-lock": [f"{a}{suit}, {b}{suit}, {c}{last}" for suit in "CH" for last in "CDH"],
            "spade-three": [f"{joker}, 3S", f"{joker}, 3H"],
            "natural-beats-wild": [
                f"{one}, {two}"
                for rank in (a, c)
                for naturals, other in (("CD", "S"), ("HS", "C"))
                for one, two in permutations((f"{rank}{naturals[0]} {rank}{naturals[1]}", f"{rank}{other} {wild}"))
            ],
        }

    def _combinations(self) -> dict[str, list[str]]:
        a, b, c, _ = self.plain
        joker = self.jokers[0] if self.jokers else ""
        return {
            "wild-rank": [f"{other}D {rank}H" for rank in RANKS[:JOKER] for other in self._others(rank + "C")[:2]],
            "joker-play": [f"{a}C {joker}", f"{c}D {c}H {joker}", " ".join(self.jokers[:2]) or "2C"],
            "max-set": [self._set(rank, size) for rank in (a, b) for size in range(2, 9)],
            "sequences": ["5C 6D 7H", "9S 10D JD", "4D 5D 6D 7D", "QH KH AH"],
            "multiple-sequences": ["5C 5D 6H 6S", "9C 9D 9H 10C 10D 10H"],
            "poker-hands": [*_POKER_HANDS, *(f"{one}, {two}" for one, two in permutations(_POKER_HANDS[:3], 2))],
        }

    def _finishes(self) -> dict[str, list[str]]:
        a, b = self.plain[:2]
        lasts = [*(f"{rank}{suit}" for rank, suit in zip(RANKS[:JOKER], SUITS * 4, strict=False)), "3S", "2H"]
        lasts += [*self.jokers[:1], "3H 3S"]
        turning = [
            self._set(b, 4),
            self._set(b, 3),
            *(spell([each]) for each in DECK if each.rank in named_ranks(self.rules)),
        ]
        turned = [f"{play}, all pass, {last} out ..." for play in turning for last in ("2D", "3D", "AD")]
        return {
            "after-out": [f"{last} out" for last in lasts],
            "hand-ends": [f"{a}C, {b}D out", f"{a}H out ..."],
            "forbidden-finish": [f"{last} out ..." for last in lasts] + (turned if self.rules.revolution else []),
        }


def _deals(rules: Rules, greeting: Greeting) -> Iterator[tuple[str, Case]]:
    """Each card's holder is tried as the first leader, and each lower place as owing each number of cards."""
    fitting = [size for size in greeting.players if rules.min_players <= size <= min(rules.max_players, 7)]
    if FIRST_LEAD in greeting.can and fitting:
        seats = min(fitting, key=lambda size: size != greeting.usual_table)
        for turn in range(12):
            order = sorted(range(len(DECK)), key=lambda at: (at + 1) ** (turn + 2) * 31 % 101)
            hands = dealt([DECK[at] for at in order], seats)
            deal = Case(rules, hands, None, dealer=turn % seats)
            yield "first-lead", deal
            leader = oracle.start(deal).turn
            yield "opening-card", deal._replace(moves=(SeatMove(leader, Move(hands[leader][5:6])),))
    for seats in dict.fromkeys(fitting[:1] + fitting[-1:]) if EXCHANGE in greeting.can else ():
        hands = dealt(DECK, seats)
        yield from _exchanges(Case(rules, hands, None, previous=(*range(1, seats), 0)))
        position = Case(rules, tuple((each,) for each in DECK[8::3][:seats]), 0, previous=tuple(range(seats))[::-1])
        yield "fall", played_out(position)


def _exchanges(deal: Case) -> Iterator[tuple[str, Case]]:
    single = ranking_of(deal.rules).singles.__getitem__
    yield "exchange", deal
    for place in range(len(deal.hands) // 2):
        giver, receiver = deal.previous[-1 - place], deal.previous[place]
        best = sorted(deal.hands[giver], key=single, reverse=True)
        for size in range(1, 7):
            tribute = SeatMove(giver, Move.of(best[:size]), receiver)
            yield "exchange", deal._replace(moves=(tribute,))
            yield "exchange-return", deal._replace(moves=(tribute, SeatMove(receiver, tribute.cards, giver)))
    gifts = play_on(oracle.start(deal), lambda game: first_move(game) if game.debts else None)
    yield "later-lead", deal._replace(moves=tuple(gifts))
