"""A hand so far, as one player saw it: each move and what followed, with the table as it then stood."""

from collections.abc import Iterable, Iterator

from president.cards import PASS, AnyMove, Card, Discard, Gift, Move, cards_of
from president.engine.game import Game
from president.english import counted, suit_names
from president.referee.report import Json


def story(game: Game, you: str, *, face_up: bool = False) -> list[Json]:
    """An entry's kind is gift, discard, play, pass, received, or that of one of the referee's events."""
    record, entries = game.record, []
    states = [(before.copy(), record.players[seat], move) for before, seat, move in game.states()]
    afters = [*(before for before, _, _ in states[1:]), game]
    on_the_way: list[Json] = []
    for count, ((before, name, move), after) in enumerate(zip(states, afters, strict=False), 1):
        is_yours = isinstance(move, Gift) and move.to == you
        # Where both give together, neither sees the other's cards before parting with their own.
        is_early = is_yours and any(debt.seat == game.seat(you) for debt in before.debts)
        told = [_move(name, move, is_seen=face_up or name == you or (is_yours and not is_early))]
        if is_early:
            on_the_way = [_entry("received", you, f"{you} receives {cards_of(move)} from {name}.", cards_of(move))]
        elif name == you:
            told, on_the_way = told + on_the_way, []
        told += [_entry(each.kind, each.player, each.message, rule=each.rule) for each in record.following(count)]
        entries += [entry | {"counts": after.counts, "in_force": list(in_force(after))} for entry in told]
    return entries


def in_force(game: Game) -> Iterator[str]:
    """What binds the next play, beyond the play on top."""
    terms = game.terms
    if game.hand_over:
        return
    if terms.lower:
        yield f"For the next play alone, {'lower beats higher' if terms.reversed else 'higher beats lower'}"
    elif terms.reversed:
        yield "Ranks are reversed: lower beats higher"
    if game.backwards:
        yield "Play goes the other way round"
    if terms.lock:
        yield f"The trick is locked to {suit_names(terms.lock)}"
    if terms.number_lock:
        yield "Each answer must be exactly one rank stronger"
    if terms.demand:
        yield "Or nothing: the next player must equal the top play, or pass"
    if terms.top and game.to_beat != game.last_play:
        yield "The play to beat is still {}'s {}".format(*game.to_beat)


def names(cards: Iterable[Card]) -> list[str]:
    return [str(each) for each in cards]


def _move(name: str, move: AnyMove, *, is_seen: bool) -> Json:
    if isinstance(move, Move):
        return _entry("play", name, f"{name} plays {move}.", move) if move else _entry("pass", name, f"{name} passes.")
    cards = move.cards if is_seen else PASS
    what = cards or (counted(len(move.cards), "card") if move.cards else "nothing")
    if isinstance(move, Discard):
        return _entry("discard", name, f"{name} discards {what}.", cards)
    return _entry("gift", name, f"{name} gives {what} to {move.to}.", cards)


def _entry(kind: str, player: str, text: str, cards: Move = PASS, rule: str | None = None) -> Json:
    return {"kind": kind, "player": player, "cards": names(cards), "text": text, "rule": rule}
