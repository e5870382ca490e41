"""A practice game: one person against bots. It does no input or output, so a terminal and a page can share it."""

from collections.abc import Iterable
from random import Random
from time import monotonic
from typing import Any

from president.bots.defaults import NAMES, table_size, with_an_end
from president.bots.glance import Glance, glance_at
from president.bots.practice.hints import advise
from president.bots.roster import bot_named, let_bots_move
from president.bots.steady import parts_of
from president.bots.turns import MOST_MOVES, Turns
from president.cards import JOKER, PASS, UNSEEN, Card, Gift, Move, cards_of
from president.catalogue.titles import rule_titles
from president.engine.errors import Refused
from president.engine.exchange import Debt
from president.engine.holding import lacking
from president.english import counted
from president.errors import RULING_CODES, BadSyntax, PresidentError
from president.notation.builder import clean_name
from president.notation.reader import read_action
from president.notation.text import tidy
from president.notation.writer import label
from president.referee.game import Game
from president.referee.words import what_is_next
from president.rules.rule_set import Rules

HINT_SECONDS = 0.8  # only a backstop: the search's own bound on work comes first


class Practice:
    """The bots move by themselves, so it is always the person's move unless the hand is over.

    Bad rules, a bad name or a bad number of players raise a `PresidentError`. Every result is ready for JSON.
    """

    def __init__(
        self,
        rules: Rules | str = "standard",
        players: int | None = None,
        name: str = "Ada",
        seed: int | None = None,
        bot: str = "steady",
    ) -> None:
        rules = with_an_end(rules)
        self.name = clean_name(tidy(name))
        label(self.name)  # a name that no log can hold is refused now, not when the game is saved
        self.seed = Random().randrange(1_000_000) if seed is None else seed
        others = [other for other in NAMES if other.casefold() != self.name.casefold()]
        self._bots = dict.fromkeys(others[: table_size(rules, players) - 1], bot_named(bot))
        self._game = Game([self.name, *self._bots], rules, seed=self.seed)
        self._turns, self._rng = Turns(self._game), Random(f"{self.seed} bots")
        self.next_hand()

    def state(self) -> dict[str, Any]:
        """All that the person can see. `phase` is give, lead, answer, complete, hand-over or game-over."""
        game, phase, view = self._game, self._phase(), self._view()
        cards = sorted(game.holding(self.name), key=game.ranking.singles.__getitem__)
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
            "playable": _names(self._playable(cards, view)),
            "moves": [_names(move) for move in view.moves if move],
            "more_moves": len(view.moves) >= MOST_MOVES,
            "can_pass": PASS in view.moves,
            "gift": self._gift(view.debt) if view.debt else None,
            "pile": self._pile(),
            "reversed": game.terms.reversed and not game.hand_over,
            "backwards": game.backwards,
            "players": [
                {
                    "name": name,
                    "cards": view.counts[seat],
                    "locked_out": game.is_locked_out(seat) and not game.hand_over,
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
            self._turns.make(self._read(text))
        except PresidentError as error:
            title = rule_titles().get(error.rule or "")
            return {"ok": False, "message": str(error), "code": error.code, "rule": error.rule, "title": title}
        let_bots_move(self._turns, self._bots, self._rng)
        return {"ok": True, "message": "", "code": None, "rule": None, "title": None}

    def hint(self) -> dict[str, Any] | None:
        """A good move, as text that `move` takes, and why. None once the hand is over."""
        game, deadline = self._game, monotonic() + HINT_SECONDS
        if game.hand_over:
            return None
        # Its own generator: asking again gives the same hint, and asking at all changes nothing.
        rng = Random(f"{len(game.history)} {len(game.record.moves)}")
        move, reason = advise(game, self._seat, rng, lambda: monotonic() > deadline)
        return {"move": str(move), "cards": _names(move), "reason": reason}

    def next_hand(self) -> None:
        """Deal again. Raises `BadSetup` while a hand is in play, or once the game is over."""
        self._game.next_hand()
        let_bots_move(self._turns, self._bots, self._rng)

    def log(self, *, reveal: bool = False) -> str:
        """The game as a log that `check` accepts. The hand in play keeps its secrets, unless `reveal` is set."""
        game = self._game.copy()
        if game.hand_over or reveal:
            return game.log()
        seen = game.seen_by(self._seat).record
        if any(isinstance(move, Gift) and UNSEEN in move.cards for _, move in seen.moves):
            game.history.pop()
            return game.log() + "\n# The hand in play is left out: it would show the cards that others swapped.\n"
        game.history[-1] = seen
        return game.log()

    @property
    def _seat(self) -> int:
        return self._game.seat(self.name)

    def _view(self) -> Glance:
        return glance_at(self._game, self._seat, [] if self._game.hand_over else None)

    def _read(self, text: str) -> Move:
        """The legal move that the text means. During the exchange, plain cards are a gift."""
        game, action = self._game, read_action(text)
        if action.kind not in ("play", "pass", "gives"):
            raise BadSyntax("A holding is not a move.")
        if self._turns.waiting and action.kind == "pass":
            return PASS
        receiver = next((name for name in game.players if name.casefold() == action.text.casefold()), action.text)
        gives, refusals = action.kind == "gives" or (game.debts and action.cards), []
        if gives and any(each.stands_for is not None for each in action.cards):
            raise BadSyntax("A wild card is declared only when it is played.")
        for cards in self._namings(action.cards):
            try:
                game.copy().play(Gift(cards, receiver or None) if gives else cards, self.name, out=action.out)
            except Refused as refusal:
                refusals.append(refusal)
            else:
                return cards
        # The reading that came nearest to being legal has the most useful refusal.
        raise max(refusals, key=lambda refusal: ["needs-detail", *RULING_CODES].index(refusal.code))

    def _namings(self, move: Move) -> list[Move]:
        """Each way of reading bare cards as cards that the person holds, weakest first."""
        game = self._game
        if not game.rules.ranked_jokers:
            move = Move.of(each.in_suit(None) if each.rank == JOKER else each for each in move)
        named = game.namings(move, self.name)
        if not lacking(game.lots(self._seat), parts_of(move)) and any(
            each.printed not in game.ranking.pack for each in named[0]
        ):
            raise BadSyntax("Those cards could be chosen in too many ways. Give their suits, as in 5H.")
        return sorted(named, key=lambda cards: sorted(map(game.ranking.singles.__getitem__, cards), reverse=True))

    def _playable(self, cards: list[Card], view: Glance) -> list[Card]:
        """The cards that have a place in some legal move. A listed move stands for all that differ only in suit."""
        if view.debt and not view.moves:
            return cards
        alike, opening = view.ranking.alike, self._game.opening
        usable = {each for move in view.moves for each in move}
        required = (
            opening.claims.get(view.seat, ()) if opening and view.ranking.rules.opening_card == "required" else ()
        )
        replaceable = {alike(each) for each in usable if each not in required}
        return [each for each in cards if each in usable or alike(each) in replaceable]

    def _phase(self) -> str:
        game = self._game
        if game.hand_over:
            return "game-over" if game.over else "hand-over"
        return "give" if game.debts else "complete" if self._turns.waiting else "lead" if game.leading else "answer"

    def _prompt(self, phase: str) -> str:
        if phase == "complete":
            return "You can complete the four, out of turn. Pass to let the chance go."
        return what_is_next(self._game)

    def _gift(self, debt: Debt) -> dict[str, Any]:
        which = "highest" if debt.kind == "tribute" else "lowest" if debt.rule else "any"
        return {"to": self._game.players[debt.receiver], "count": debt.size, "which": which}

    def _pile(self) -> dict[str, Any] | None:
        if self._game.terms.top is None or self._game.hand_over:
            return None
        player, move = self._game.last_play
        return {"player": player, "cards": _names(move)}

    def _story(self) -> list[dict[str, Any]]:
        """The hand so far. An entry's kind is gift, play, pass, or that of one of the referee's events."""
        record, story = self._game.record, []
        for count, (seat, move) in enumerate(record.moves, 1):
            name = record.players[seat]
            if isinstance(move, Gift):
                cards = move.cards if self.name in (name, move.to) else PASS
                kind, text = "gift", f"{name} gives {cards or counted(len(move.cards), 'card')} to {move.to}."
            else:
                cards = cards_of(move)
                kind, text = ("play", f"{name} plays {move}.") if move else ("pass", f"{name} passes.")
            story.append({"kind": kind, "player": name, "cards": _names(cards), "text": text, "rule": None})
            story += [
                {"kind": each.kind, "player": each.player, "cards": [], "text": each.message, "rule": each.rule}
                for each in record.events
                if each.moves == count
            ]
        return story


def _names(cards: Iterable[Card]) -> list[str]:
    return [str(each) for each in cards]
