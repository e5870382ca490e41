"""Plays a log's entries on the engine, as far as they stand."""

from collections.abc import Iterator

from president.cards import PASS, Move
from president.engine.errors import IllegalMove, Refusal
from president.engine.table import ImpossibleHolding
from president.errors import BadSetup, BadSyntax, PresidentError
from president.notation.entries import MOVES, Entry, move_of
from president.notation.reader import read_log
from president.notation.text import tidy
from president.referee.game import Game
from president.referee.rulings import explain_refusal
from president.referee.seating import Seating
from president.rules.rule_set import STANDARD, Rules
from president.rules.values import SWITCH
from president.spelling import quote


class Log:
    """A log that has been read, ready to be replayed under any rules."""

    def __init__(self, text: str) -> None:
        self.text = ""
        self.entries: list[Entry] = []
        self.error: PresidentError | None = None
        try:
            self.text = tidy(text)
            self.entries = read_log(self.text)
            if not self.entries:
                raise BadSyntax("The log is empty. Write some moves, such as: Ada 5 5, Ben pass").at(0)
            self.seating = Seating(self.entries, self.text)
        except PresidentError as error:
            self.error = error

    def written(self, entry: Entry) -> str:
        return self.text[entry.start : entry.end]


class Replay:
    """`error` is the first thing that did not stand, `entry` is where, and `game` is the state before it."""

    def __init__(self, log: Log, rules: Rules | None = None, entries: list[Entry] | None = None) -> None:
        self.log, self.rules = log, rules or STANDARD
        self.game: Game | None = None
        self.entry: Entry | None = None
        self.error = log.error
        self.sources: list[list[Entry]] = []  # for each hand, the entry behind each of the engine's moves
        self._own_rules = rules is None
        self._spare_passes: set[str] = set()  # of those locked out, who has logged a pass since the last play
        try:
            for headers, moves in () if self.error else _hands(log.entries if entries is None else entries):
                self._move(self._start(headers), moves)
        except PresidentError as error:
            # A traceback would tie this replay into a cycle with its own frames.
            self.error = error.with_traceback(None)
            if self.entry:
                error.at(self.entry.start, self.entry.end - self.entry.start)

    def _move(self, game: Game, moves: list[Entry]) -> None:
        sources = self.sources[-1]
        for entry in moves:
            name, (kind, move, out, receiver), _, _ = self.entry = entry
            if kind in ("gives", "discards"):
                move = move_of(entry.action, self.log.seating.player(receiver) if receiver else None)  # type: ignore[assignment]
            if game.rules.shedding == "may":
                game.decline(move, self.log.seating.player(name) if name else game.players[0])
            if name != game.to_move:
                if kind == "all-pass":
                    self._all_pass(game, entry)
                    continue
                name = self.log.seating.player(name)
                if kind == "pass" and name != game.to_move and not game.debts and self._takes_spare_pass(game, name):
                    continue
                if kind in ("play", "pass"):
                    game.assume_leader(name)
            if kind == "play" and self._spare_passes:
                self._spare_passes.clear()
            game.play(move, name, out)
            sources.append(entry)

    def _all_pass(self, game: Game, entry: Entry) -> None:
        while game.offers or (game.debts and game.terms.top):
            game.play(PASS)
            self.sources[-1].append(entry)

    def _takes_spare_pass(self, game: Game, name: str) -> bool:
        spare = name not in self._spare_passes and game.is_locked_out(game.seat(name), at_last_play=True)
        self._spare_passes.add(name)
        return spare

    def _start(self, entries: list[Entry]) -> Game:
        headers, holds = self._sorted(entries)
        game = self.game or self._new_game(headers)
        holdings = {name: entry.action.cards for name, entry in holds.items()}
        try:
            if "hand" in headers or "result" in headers or (game.history and game.record.result):
                self._deal(game, headers, holdings)
            elif game.history:
                self.entry = entries[0]
                raise BadSetup("Headers and holdings come before a hand's first move. A new hand needs a hand line.")
            else:
                revolution, finished = self._switch(headers.get("revolution")), self._listed(headers.get("finished"))
                game.start_position(holdings, finished, revolution=revolution)
        except ImpossibleHolding as error:
            self.entry = holds[error.player]
            raise
        self.game = game
        self.sources.append([])
        return game

    def _sorted(self, entries: list[Entry]) -> tuple[dict[str, Entry], dict[str, Entry]]:
        headers: dict[str, Entry] = {}
        holds: dict[str, Entry] = {}
        for self.entry in entries:
            kind = self.entry.action.kind
            group, key = (holds, self.log.seating.player(self.entry.name)) if kind == "holds" else (headers, kind)
            if kind == "hand" and key in group:
                raise BadSetup("A new hand cannot be dealt until this one is over.")
            if kind == "rules" and (key in group or self.game):
                raise BadSyntax("A log has one rules: line at most, before its first move.")
            if key in group:
                what = f"{key}'s holding" if kind == "holds" else f"The {key}: line"
                raise BadSetup(f"{what} is given twice. Put it all on one line.")
            group[key] = self.entry
        return headers, holds

    def _new_game(self, headers: dict[str, Entry]) -> Game:
        if self._own_rules and "rules" in headers:
            self.entry = headers["rules"]
            self.rules = Rules.parse(self.entry.action.text)
        dealers = self._listed(headers.get("dealer"))
        if "dealer" in headers and len(dealers) != 1:
            raise BadSetup("A dealer: line names one player.")
        previous = self._listed(headers.get("previous"))
        self.entry = headers.get("previous") or headers.get("players") or self.entry
        return Game(self.log.seating.players, self.rules, dealer=dealers[0] if dealers else None, previous=previous)

    def _deal(self, game: Game, headers: dict[str, Entry], holdings: dict[str, Move]) -> None:
        if self._listed(headers.get("finished")) or self._switch(headers.get("revolution")):
            raise BadSetup("A fresh deal has nobody out and no revolution. For a position, leave out the hand line.")
        self.entry = headers.get("result") or headers.get("hand") or self.entry
        if game.over:
            refused = IllegalMove(Refusal("game-over", "game-end"), "", PASS)
            refused.message = explain_refusal(game, refused)
            raise refused
        is_free = game.rules.seating == "free" and game.history and "players" in headers
        order = self._listed(headers["players"]) if is_free else None
        if "result" in headers:
            game.record_result(self._listed(headers["result"]), order)
        else:
            game.start_hand(holdings, order)
        record = game.record
        facts = {"players": record.players, "previous": record.previous, "dealer": (record.dealer or "",)}
        for key, fact in facts.items() if len(game.history) > 1 else ():
            if key in headers and tuple(self._listed(headers[key])) != fact:
                self.sources.append([])
                raise BadSetup(f"After the last hand, this must be {key}: {' '.join(fact)}")

    def _listed(self, entry: Entry | None) -> list[str]:
        self.entry = entry or self.entry
        return self.log.seating.listed(entry) if entry else []

    def _switch(self, entry: Entry | None) -> bool:
        self.entry = entry or self.entry
        value = SWITCH.read(entry.action.text.lower()) if entry else False
        if entry and value is None:
            raise BadSyntax(f"A revolution is on or off, not {quote(entry.action.text)}.")
        return bool(value)


def _hands(entries: list[Entry]) -> Iterator[tuple[list[Entry], list[Entry]]]:
    """Each run of headers and holdings, with the moves that follow it."""
    headers: list[Entry] = []
    start = 0
    for index in [index for index, entry in enumerate(entries) if entry.action.kind not in MOVES]:
        if index > start:
            yield headers, entries[start:index]
            headers = []
        headers.append(entries[index])
        start = index + 1
        if entries[index].action.kind == "result":
            yield headers, []
            headers = []
    if headers or start < len(entries):
        yield headers, entries[start:]
