"""The state of play in words: whose turn it is, and what they need."""

from president.cards import JOKER
from president.engine.combinations import WIDTHS, Combination
from president.engine.game import Game
from president.engine.poker import CLASSES
from president.english import counted, listing, number, rank_name, ranks_read, suit_names
from president.rules.plays import POKER, SET

_SETS = {1: "a single", 2: "a pair", 3: "a triple"}
_RUNS = {1: "cards", 2: "pairs", 3: "triples", 4: "fours"}


def kind_name(play: Combination) -> str:
    if play.kind == SET:
        return _SETS.get(play.size, f"a set of {number(play.size)}")
    if play.kind == POKER:
        return "a poker hand"
    width = WIDTHS[play.kind]
    return f"a sequence of {number(play.size // width)} {_RUNS[width]}"


def _ranks_needed(game: Game, top: Combination, better: str) -> str:
    rules, ranking, reverse = game.rules, game.ranking, game.terms.reversed
    shown = rank_name(top.ranks[0], top.size) if top.kind == SET else ranks_read(top.ranks)
    may_equal, best_suit = rules.equal != "forbidden", top.strength[0][-1]
    if JOKER in top.ranks:
        if rules.ranked_jokers and top.size == 1:
            return "" if best_suit else "the black joker"
        return shown if may_equal and rules.jokers >= 2 * top.size else ""
    at_the_top = any(ranking.height(rank, reverse) == len(ranking.ladder) - 1 for rank in top.ranks)
    jokers = top.kind == SET and top.size <= rules.jokers and (top.size == 1 or rules.joker_play == "wild")
    above = (rank_name(JOKER, top.size) if jokers else "") if at_the_top else better
    if may_equal and rules.suit_order == "none":
        level = [shown + " with no wild card" * (rules.natural_beats_wild and not top.wild)]
        return " or ".join(filter(None, [*level, above]))
    level = [f"{shown} in a better suit"] * (rules.suit_order != "none" and best_suit < 3)
    level += [f"{shown} with no wild card"] * (top.wild and rules.natural_beats_wild)
    return ", or ".join(filter(None, [above if at_the_top else f"{better} than {shown}", *level]))


def answer_needed(game: Game) -> str:
    """What would answer the pile, such as `a pair: 5s or higher`."""
    pile, rules = game.terms, game.rules
    top = pile.top
    if top is None:
        return "any play"
    if top.kind == POKER:
        same_class = top.strength[0][0] == top.strength[1][0]
        return f"a poker hand that beats that {CLASSES[top.strength[0][0]] if same_class else 'one'}"
    better = "lower" if pile.reversed else "higher"
    ranks = _ranks_needed(game, top, better)
    needed = f"{kind_name(top)}: {ranks}" if ranks else f"{kind_name(top)} that beats it, and there is none"
    needed += f", in {suit_names(pile.lock)}" if pile.lock and ranks else ""
    needed += f" (or a longer play of {better} rank)" * (rules.longer_plays and JOKER not in top.ranks)
    if rules.bomb and JOKER not in top.ranks:
        needed += f" (or a bomb: {listing((name.as_bomb() for name in rules.bomb), 'or')})"
    return needed + " (but the 3 of spades answers it)" * (rules.spade_three and top.ranks == (JOKER,))


def tell_scores(game: Game) -> str:
    scores = ", ".join(f"{name} {score}" for name, score in game.scores.items())
    return f"Scores{'' if game.scores_known else ', as far as they are known'}: {scores}."


def whose_turn(game: Game) -> str:
    """One sentence on what happens next."""
    name = game.to_move
    if game.over:
        winners = game.winners
        return (
            f"The game is over: {listing(winners)} {'wins' if len(winners) == 1 else 'share the win'}."
            if winners
            else "The game is over."
        )
    if game.hand_over:
        return "The hand is over."
    if name is None:
        claims = game.opening.claims if game.opening else {}
        return (
            f"The lead is with {listing((game.players[seat] for seat in sorted(claims)), 'or')}: the log does not say."
        )
    if game.debts:
        debt = game.debts[0]
        deed = "discard" if debt.kind == "discards" else f"give {game.players[debt.receiver]}"
        return f"{name} is to {deed} {'up to ' if debt.optional else ''}{counted(debt.size, 'card')}."
    if game.leading:
        return f"{name} is to lead."
    player, move = game.to_beat
    return f"{name} is to answer {player}'s {move}."


def what_is_next(game: Game) -> str:
    """Whose turn it is, and what they need."""
    return whose_turn(game) + (f" An answer would be {answer_needed(game)}." if game.offers else "")
