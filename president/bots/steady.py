"""The `steady` bot: shed low ranks whole, spend high cards to win the lead, and run out when that is safe."""

from collections.abc import Iterable
from math import inf

from president.bots.counting import Count, Packed, ranks_in
from president.bots.endings import keeping_the_win
from president.bots.menu import DECISIVE, Choice, Menu, menu_of
from president.bots.strength import ORDERS
from president.bots.turns import moves_of
from president.bots.unseen import without
from president.cards import PASS, Card, Move
from president.engine.game import Game

# Scores are in turns saved: being rid of one whole rank is worth 1.
THE_LEAD = 0.9
_PATIENCE = 0.55  # what a pass is worth with nothing good in hand
_RICHES = 1.5  # and how fast that falls as the holding gets stronger: hoarded cards win nothing
_DANGER = 1.5  # the cost of a pass when another player has one card left
_WORTH_KEEPING = 1.0  # where it need not be given away


def steady_move(game: Game, seat: int, moves: list[Move] | None = None) -> Move:
    moves = moves_of(game, seat) if moves is None else moves
    if game.debts:
        return moves[0] if moves else _spare_cards(game)
    return steady(Count(game), seat, moves)


def steady(count: Count, seat: int, moves: list[Move], *, in_haste: bool = False) -> Move:
    """A play or a pass."""
    menu, fewest = menu_of(count.game), count.fewest(seat)
    choices, may_pass = sound_choices(count, seat, menu, moves)
    choice = steady_choice(menu, choices, count.held[seat], count.unseen(seat), fewest, may_pass)
    move = choice.move if choice else PASS
    return move if count.players_in > 2 else keeping_the_win(count, seat, moves, move, in_haste=in_haste)


def steady_choice(
    menu: Menu, choices: Iterable[Choice], held: Packed, unseen: Packed, fewest: int, may_pass: bool
) -> Choice | None:
    """None is a pass. A search calls this for most turns of every trial, so it is written for speed."""
    order, chosen, most = menu.order, None, -inf
    if order.wilds:
        unseen = order.with_wilds(unseen)
    for choice in choices:
        if (cards := choice.cards) == held:
            return choice
        score = (held & choice.field == cards if choice.simple else choice.turns_saved(held)) - choice.cost
        if not (unseen + choice.lift) & choice.flags:
            score += DECISIVE if order.runs_out(held - cards, unseen) else 0 if menu.is_lead else THE_LEAD
        if score > most:
            chosen, most = choice, score
    is_in_doubt = may_pass and most < _PATIENCE - _DANGER / fewest  # the most that a pass can score
    if is_in_doubt and most < pass_score(order.worth_of(held) / ranks_in(held).bit_count(), fewest):
        return None
    return chosen


def pass_score(worth_of_a_rank: float, fewest: int) -> float:
    return _PATIENCE - _RICHES * worth_of_a_rank - _DANGER / fewest


def sound_choices(count: Count, seat: int, menu: Menu, moves: list[Move]) -> tuple[list[Choice], bool]:
    """The plays, less those that lead to a forbidden finish if there is a way round it, and whether to weigh a pass."""
    by_move, may_pass = menu.choices, not (moves[-1] or menu.is_lead)
    choices = [by_move[move] for move in moves if move]
    if not count.game.rules.forbidden_finish:
        return choices, may_pass
    lots, fouling = count.game.lots(seat).values(), menu.order.fouling
    clean = [each for lot in lots for each in lot.cards if each not in fouling]
    sound = [each for each in choices if not _ends_in_foul(each, count.sizes[seat], clean)]
    return sound if sound or may_pass else choices, may_pass


def _ends_in_foul(choice: Choice, size: int, clean: list[Card]) -> bool:
    """Whether the play is a forbidden finish, or leaves only cards that would make one."""
    if choice.size == size:
        return choice.is_foul
    if choice.size < len(clean) or choice.size + choice.sheds >= size:
        return False
    return not without(tuple(clean), choice.move)


def _spare_cards(game: Game) -> Move:
    """To give or discard: low cards, and lone ones before those of a set, but not the last to finish on."""
    debt = game.debts[0]
    lots, order = game.lots(debt.seat), ORDERS[game.ranking, game.terms.revolution]
    cost = {rank: cost for cost, rank, many in order.cheapest_first if rank in lots and (lots[rank].count > 1) == many}
    cards = [each for rank in cost for each in lots[rank].cards]
    if len(cards) <= debt.size:
        return Move.of(cards)
    if game.rules.forbidden_finish and order.fouling.issuperset(cards[debt.size :]):
        cards.sort(key=lambda each: each not in order.fouling)
    spare = cards[: debt.size]
    return Move.of([each for each in spare if cost[each.rank] < _WORTH_KEEPING] if debt.optional else spare)
