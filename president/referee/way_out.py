"""What would have made a refused move legal: passes that were not logged, or a house rule."""

from president.cards import PASS
from president.engine.errors import IllegalMove
from president.english import listing
from president.errors import PresidentError
from president.referee.changes import remedies
from president.referee.replay import Replay

_BUDGET = 20_000
_MOST_SHOWN = 3


def ways_out(replay: Replay) -> list[str]:
    if replay.entry is None:
        return []
    entries = [entry for entry in replay.log.entries if entry.start <= replay.entry.start]
    passers = missing_passes(replay)
    changes, _ = remedies(replay, entries, _BUDGET + 10 * len(entries))
    known = [change for change in changes if change.rarity < 2]  # `compare` offers the far-fetched ones too
    ways = [f"if {listing(passers)} passed"] if passers else []
    return ways + [f"with {change.text}" for change in known[:_MOST_SHOWN]]


def missing_passes(replay: Replay) -> list[str]:
    """The fewest players who, by passing first, would let the move stand."""
    entry = replay.entry
    if not (replay.game and entry and isinstance(replay.error, IllegalMove)) or entry.action.kind not in (
        "play",
        "pass",
    ):
        return []
    game, name, passers = replay.game.copy(), replay.log.seating.player(entry.name), []
    try:
        while game.offers and game.to_move != name:
            passers.append(game.players[game.turn])
            game.play(PASS)
        game.play(entry.action.cards, name, out=entry.action.out)
    except PresidentError:
        return []
    return passers
