"""A practice game: one person against bots. It does no input or output, so a terminal and a page can share it."""

import random
from typing import Any

from president.bots.steady import steady
from president.bots.turns import Turns
from president.bots.view import MOST_MOVES, card_counts, moves_of, view_of
from president.catalogue.titles import rule_titles
from president.engine.bare import namings
from president.engine.cards import JOKER, Card, Gift, Move, card
from president.engine.errors import BadSetup, PresidentError, Refused
from president.engine.exchange import rule_for
from president.engine.game import MAX_SEATS, MIN_SEATS
from president.engine.holding import take
from president.engine.rules import Rules
from president.notation.builder import clean_name
from president.notation.entries import BadSyntax
from president.notation.reader import read_action
from president.notation.text import tidy
from president.notation.writer import label
from president.referee.game import Game
from president.referee.telling import tell
from president.referee.words import answer_needed, counted, last_play, whose_turn

NAMES = ("Ada", "Ben", "Cho", "Dee", "Eve", "Fay", "Gus", "Hal", "Seat 9", "Seat 10", "Seat 11", "Seat 12")


class Practice:
    """The bots move by themselves, so it is always the person's move unless the hand is over.

    Bad rules, a bad name or a bad number of players raise a `PresidentError`. Every result is ready for JSON.
    """

    def __init__(
        self, rules: Rules | str = "standard", players: int = 4, name: str = "Ada", seed: int | None = None
    ) -> None:
        rules = Rules.parse(rules) if isinstance(rules, str) else rules
        rules = rules if rules.game_hands or rules.game_points else rules.changed("game-hands=8")
        if not MIN_SEATS <= players <= MAX_SEATS:
            raise BadSetup(f"A table has {MIN_SEATS} to {MAX_SEATS} players, not {players}.", "table-size")
        self.name = clean_name(tidy(name))
        label(self.name)
        self.seed = random.randrange(1_000_000) if seed is None else seed
        others = [other for other in NAMES if other.casefold() != self.name.casefold()]
        self._game = Game([self.name, *others[: players - 1]], rules, seed=self.seed)
        self._turns = Turns(self._game)
        self.next_hand()

    def state(self) -> dict[str, Any]:
        """All that the person can see. `phase` is give, lead, answer, complete, hand-over or game-over."""
        game, phase = self._game, self._phase()
        moves = [] if game.hand_over else moves_of(game, self._seat)
        alike = game.table.candidates.alike
        usable = {alike(each) for move in moves for each in move}
        cards = sorted(game.holding(self.name), key=game.table.ranking.single)
        counts = card_counts(game)
        return {
            "rules": str(game.rules),
            "seed": self.seed,
            "you": self.name,
            "hand": len(game.history),
            "hands": game.rules.game_hands or None,
            "phase": phase,
            "prompt": self._prompt(phase),
            "to_move": game.to_move,
            "cards": _names(cards),
            "playable": _names([each for each in cards if alike(each) in usable or (phase == "give" and not moves)]),
            "moves": [_names(move) for move in moves if move],
            "more_moves": len(moves) >= MOST_MOVES,
            "can_pass": Move() in moves,
            "gift": self._gift() if phase == "give" else None,
            "pile": self._pile(),
            "reversed": game.pile.state.reversed,
            "backwards": game.backwards,
            "players": [
                {
                    "name": name,
                    "cards": counts[seat],
                    "locked_out": bool((game.holders & ~game.active) >> seat & 1) and not game.hand_over,
                    "place": game.places.get(name),
                    "title": game.titles.get(name),
                    "score": game.scores[name],
                }
                for seat, name in enumerate(game.players)
            ],
            "story": self._story(),
            "winners": game.winners,
        }

    def move(self, text: str) -> dict[str, Any]:
        """Make the person's move, such as `5 5`, `KH` or `pass`. A refusal changes nothing."""
        try:
            self._make(text)
        except PresidentError as error:
            title = rule_titles().get(error.rule or "")
            return {"ok": False, "message": str(error), "code": error.code, "rule": error.rule, "title": title}
        self._let_bots_move()
        return {"ok": True, "message": "", "code": None, "rule": None, "title": None}

    def hint(self) -> dict[str, Any] | None:
        """A good move, as text that `move` takes, and why. None once the hand is over."""
        if self._game.hand_over:
            return None
        move = steady(view_of(self._game, self._seat))
        return {"move": str(move), "cards": _names(move), "reason": "It keeps your higher cards for later."}

    def next_hand(self) -> None:
        """Deal again. Raises `BadSetup` while a hand is in play, or once the game is over."""
        self._game.next_hand()
        self._let_bots_move()

    def log(self) -> str:
        """The hands played so far, as a log that `check` accepts."""
        game = self._game.copy()
        if not game.hand_over:
            record = game.record
            if any(isinstance(move, Gift) and not self._sees(seat, move) for seat, move in record.moves):
                game.history.pop()
            else:
                unknown = game.table.unknown
                record.dealt = tuple(each if seat == self._seat else unknown for seat, each in enumerate(record.dealt))
        return game.log()

    @property
    def _seat(self) -> int:
        return self._game.seat(self.name)

    def _sees(self, seat: int, gift: Gift) -> bool:
        return self.name in (self._game.players[seat], gift.to)

    def _let_bots_move(self) -> None:
        while not self._game.hand_over and self._turns.seat != self._seat:
            self._turns.make(steady(view_of(self._game, self._turns.seat)))

    def _make(self, text: str) -> None:
        game, action = self._game, read_action(text)
        if action.kind not in ("play", "pass", "gives"):
            raise BadSyntax("A holding is not a move.")
        if self._turns.waiting and action.kind == "pass":
            self._turns.make(action.cards)
            return
        refusals = []
        for cards in self._namings(action.cards):
            gives = action.kind == "gives" or (game.debts and cards)
            try:
                game.copy().play(Gift(cards) if gives else cards, self.name)
            except Refused as refusal:
                refusals.append(refusal)
            else:
                self._turns.make(cards)
                return
        raise refusals[0]

    def _namings(self, move: Move) -> list[Move]:
        game, holding = self._game, self._game.holdings[self._seat]
        if not game.rules.ranked_jokers:
            move = Move.of(card(JOKER, None, each.stands_for) if each.rank == JOKER else each for each in move)
        if not move or take(holding, game.table.plays[move].parts, 0) is None:
            return [move]
        return namings(game.table, move, holding)[1]

    def _phase(self) -> str:
        game = self._game
        if game.hand_over:
            return "game-over" if game.over else "hand-over"
        return "give" if game.debts else "complete" if self._turns.waiting else "lead" if game.leading else "answer"

    def _prompt(self, phase: str) -> str:
        if phase == "complete":
            return "You can complete the four, out of turn. Pass to let the chance go."
        needs = f" That takes {answer_needed(self._game)}." if phase == "answer" else ""
        return whose_turn(self._game) + needs

    def _gift(self) -> dict[str, Any]:
        game, debt = self._game, self._game.debts[0]
        which = "highest" if debt.is_tribute else "lowest" if rule_for(game.table, debt) else "any"
        return {"to": game.players[debt.receiver], "count": debt.size, "which": which}

    def _pile(self) -> dict[str, Any] | None:
        if self._game.pile.top is None or self._game.hand_over:
            return None
        player, move = last_play(self._game.record)
        return {"player": player, "cards": _names(move)}

    def _story(self) -> list[dict[str, Any]]:
        record, story = self._game.record, []
        for count, (seat, move) in enumerate(record.moves, 1):
            name = record.players[seat]
            if isinstance(move, Gift):
                cards = move.cards if self._sees(seat, move) else Move()
                kind, text = "gift", f"{name} gives {cards or counted(len(move.cards), 'card')} to {move.to}."
            else:
                cards = move
                kind, text = ("play", f"{name} plays {move}.") if move else ("pass", f"{name} passes.")
            story.append({"kind": kind, "player": name, "cards": _names(cards), "text": text, "rule": None})
            story += [
                {"kind": each.kind, "player": each.player, "cards": [], "text": tell(record, each), "rule": each.rule}
                for each in record.events
                if each.moves == count
            ]
        return story


def _names(cards: "list[Card] | Move") -> list[str]:
    return [str(each) for each in cards]
