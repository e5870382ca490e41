"""What practice and simulated games take for granted: the table, and the length of a game."""

from president.engine.table import MAX_SEATS, MIN_SEATS
from president.errors import BadSetup
from president.rules.rule_set import Rules

USUAL_SEATS, USUAL_HANDS = 4, 8


def with_an_end(rules: Rules | str) -> Rules:
    rules = Rules.parse(rules)
    return rules if rules.game_hands or rules.game_points else rules.changed(f"game-hands={USUAL_HANDS}")


def table_size(rules: Rules, players: int | None) -> int:
    """The number asked for, or else as near to four as the rules allow."""
    if players is None:
        return rules.nearest_table(USUAL_SEATS)
    if not MIN_SEATS <= players <= MAX_SEATS:
        raise BadSetup(f"A table has {MIN_SEATS} to {MAX_SEATS} players, not {players}.", "table-size")
    return players
