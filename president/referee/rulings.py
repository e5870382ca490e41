"""A refusal in words: who did what, why it fails, and what would have been legal."""

from collections.abc import Callable

from president.cards import JOKER, UNSEEN, Move, cards_of, spell
from president.engine.combinations import Combination, read_as_set
from president.engine.errors import Refused
from president.engine.game import Game
from president.english import card_name, counted, listing, number, rank_name, suit_names
from president.referee.words import answer_needed, kind_name, whose_turn

_COMPARING = ("suit-order", "ranked-jokers", "poker-hands", "equal-skips", "equal-burns")
_COMPARING += ("top-card", "or-nothing", "clear-on-equal")  # type: ignore[assignment]


def explain_refusal(game: Game, refused: Refused) -> str:
    """`game` is as it stood when the move was refused."""
    return _WORDING[refused.code](game, refused)


def _cards(refused: Refused) -> Move:
    return cards_of(refused.move)


def _game_over(game: Game, _refused: Refused) -> str:
    rules = game.rules
    by_hands = 0 < rules.game_hands <= game.hands_played
    end = counted(rules.game_hands, "hand") if by_hands else f"a score of {rules.game_points} was reached"
    return f"Play was to stop after {end}. {whose_turn(game)}"


def _hand_over(game: Game, refused: Refused) -> str:
    why = "the first player went out" if refused.rule == "first-out" else "only one player was left with cards"
    return f"The hand ended when {why}, so {refused.player} has no move. The next hand starts with a new deal."


def _already_out(game: Game, refused: Refused) -> str:
    how = "fell when another player finished first" if refused.rule == "fall" else "has gone out"
    return f"{refused.player} {how}, and takes no more turns in this hand. {whose_turn(game)}"


def _exchange_pending(game: Game, refused: Refused) -> str:
    return f"{refused.player} cannot play or pass until the exchange is done. {whose_turn(game)}"


def _no_gift_due(game: Game, refused: Refused) -> str:
    name, seat = refused.player, game.seat(refused.player)
    for debt in game.debts:
        if debt.seat == seat and debt.kind != "discards":
            return f"{name} owes cards to {game.players[debt.receiver]}, and to nobody else."
        if debt.receiver == seat and debt.kind == "tribute":
            return f"{name} gives cards back only after taking them from {game.players[debt.seat]}."
    return f"{name} owes nobody any cards. {whose_turn(game)}"


def _gift_count(game: Game, refused: Refused) -> str:
    debt = next(debt for debt in game.debts if debt.seat == game.seat(refused.player))
    owed = counted(debt.size, "card")
    deed = "discards" if debt.kind == "discards" else f"owes {game.players[debt.receiver]}"
    return f"{refused.player} {deed} {owed}, not {number(len(_cards(refused)))}."


def _locked_out(game: Game, refused: Refused) -> str:
    return (
        f"{refused.player} passed earlier in this trick, and so sits out until the pile is cleared. {whose_turn(game)}"
    )


def _not_your_turn(game: Game, refused: Refused) -> str:
    record, rules, name = game.record, game.rules, game.to_move
    why = {
        "first-lead": "The first lead goes to whoever holds the lowest card.",
        "named-first-lead": f"The first lead goes with the {rules.first_lead} or, failing that, the lowest card.",
        "dealers-left": f"The first lead goes to the player on the left of the dealer, {record.dealer}.",
        "later-lead": "The last hand's winner leads.",
        "other-later-leads": "The last hand's loser leads."
        if rules.later_lead == "scum"
        else "The lead is found as in the first hand, from the cards held after the exchange.",
    }.get(refused.rule or "")
    causes = [event for event in record.events[-4:] if event.rule == refused.rule and event.moves == len(record.moves)]
    why = causes[-1].message if causes else why
    turn = f"It is {name}'s turn, not {refused.player}'s." if name else f"It is not {refused.player}'s turn."
    return " ".join(filter(None, [turn, why, whose_turn(game)]))


def _must_lead(_game: Game, refused: Refused) -> str:
    return f"{refused.player} has the lead, and the leader cannot pass: a trick starts with a play."


def _shedding_pending(game: Game, refused: Refused) -> str:
    return f"{refused.player} cannot play or pass yet. {whose_turn(game)}"


def _must_match(game: Game, refused: Refused) -> str:
    return f"After an equal play, {refused.player} must equal {game.top_play} too, or pass."


def _number_locked(game: Game, refused: Refused) -> str:
    return (
        f"The trick is number-locked, so {refused.player} needs a set exactly one rank stronger than {game.top_play}."
    )


def _must_play(_game: Game, refused: Refused) -> str:
    if not refused.refusal.cards:
        return f"{refused.player} has the lead, and so has a legal play, and may not pass."
    return f"{refused.player} can play {spell(refused.refusal.cards)}, and so may not pass."


def _not_in_pack(_game: Game, refused: Refused) -> str:
    return f"This pack has no {rank_name(refused.refusal.cards[0].rank, 2)}, so {refused.player} cannot have one."


def _not_held(game: Game, refused: Refused) -> str:
    name = refused.player
    return f"{name} does not hold {spell(refused.refusal.cards)}. {name} has {spell(game.holding(name))}."


def _wrong_gift(_game: Game, refused: Refused) -> str:
    which, due = "highest" if refused.code == "wrong-tribute" else "lowest", refused.refusal.cards
    cards = _cards(refused)
    instead = f"that is {spell(due)}, not {cards}" if due else f"a card just received is lower than {cards}"
    return f"{refused.player} must give the {which} {'cards' if len(cards) > 1 else 'card'} held: {instead}."


def _not_a_combination(game: Game, refused: Refused) -> str:
    rules, cards = game.rules, _cards(refused)
    if rules.max_set < len(cards) and read_as_set(game.ranking, cards):
        why = f"A set has at most {counted(rules.max_set, 'card')}."
    elif any(each.stands_for is not None for each in cards):
        why = "Only a wild card can be declared, beside a natural card, and it must fit the play."
    elif rules.joker_play == "single" and any(each.rank == JOKER for each in cards):
        why = "A joker is played alone: it is not wild."
    else:
        kinds = ["one card", *["cards of one rank"] * (rules.max_set > 1)]
        kinds += [f"three or more ranks in a row{' in one suit' * (rules.sequences == 'suited')}"] * (
            rules.sequences != "none"
        )
        kinds += ["a run of pairs, triples or fours"] * rules.multiple_sequences + ["a poker hand"] * rules.poker_hands
        why = f"A play is {listing(kinds, 'or')}."
    needs = f" {refused.player} needs {answer_needed(game)}." if game.terms.top else ""
    return f"{refused.player}'s {cards} is not a playable combination. {why}{needs}"


def _opening_card(_game: Game, refused: Refused) -> str:
    cards = refused.refusal.cards
    wanted = card_name(cards[0]) if len(cards) == 1 else "the lowest card dealt"
    return f"{refused.player} has the lead by holding {wanted}, so the lead must contain it."


def _pile(game: Game) -> tuple[str, Move, Combination]:
    if game.terms.top is None:
        raise LookupError("the pile is empty")
    return *game.to_beat, game.terms.top


def _wrong_count(game: Game, refused: Refused) -> str:
    player, _, top = _pile(game)
    size = len(_cards(refused))
    fact = f"{counted(size, 'card').capitalize()} {'does' if size == 1 else 'do'} not answer {number(top.size)}"
    fact += ", however high" * (size < top.size)
    return f"{player} {_verb(game)} {kind_name(top)}, so {refused.player} needs {answer_needed(game)}. {fact}."


def _verb(game: Game) -> str:
    record = game.record
    start = next((event.moves for event in reversed(record.events) if event.kind == "cleared"), 0)
    return "led" if sum(isinstance(move, Move) and bool(move) for _, move in record.moves[start:]) == 1 else "played"


def _wrong_kind(game: Game, refused: Refused) -> str:
    player, _, top = _pile(game)
    play = game.readings(_cards(refused))[0]
    return (
        f"{player} {_verb(game)} {kind_name(top)}, and {_cards(refused)} is {kind_name(play)}. "
        f"{refused.player} needs {answer_needed(game)}."
    )


def _too_low(game: Game, refused: Refused) -> str:
    player, move, _ = _pile(game)
    why = {
        "natural-beats-wild": " At the same rank, a natural play beats one with a wild card.",
        "suit-order": " At the same rank, the better suit wins.",
        "ranked-jokers": " The black joker beats the red.",
    }.get(refused.rule or "", " The ranks are reversed: lower beats higher." * game.terms.reversed)
    ours = f"{refused.player}'s {_cards(refused)}"
    return f"{ours} ranks below {player}'s {move}.{why} {refused.player} needs {answer_needed(game)}."


def _equal_rank(game: Game, refused: Refused) -> str:
    player, move, _ = _pile(game)
    ours = f"{refused.player}'s {_cards(refused)}"
    return f"{ours} only equals {player}'s {move} in rank. {refused.player} needs {answer_needed(game)}."


def _suit_locked(game: Game, refused: Refused) -> str:
    return (
        f"Two plays in a row locked this trick to {suit_names(game.terms.lock)}, and {refused.player}'s "
        f"{_cards(refused)} breaks the lock. {refused.player} needs {answer_needed(game)}."
    )


def _too_many_copies(game: Game, refused: Refused) -> str:
    extra = refused.refusal.cards[-1]
    limit = game.ranking.copies(extra)
    what = f"{number(limit)} {rank_name(extra.rank, 2)}" if limit > 1 else "one joker"
    if extra.suit is not None:
        what = f"{'one copy' if limit == 1 else 'two copies'} of {card_name(extra)}"
    return f"The pack has only {what}, and with {refused.player}'s {_cards(refused)} this hand would show more."


def _needs_detail(game: Game, refused: Refused) -> str:
    cards, rules = _cards(refused), game.rules
    if UNSEEN in cards:
        return "A holding that is given must be followed card by card. Name each card in place of the ?."
    ours = [each for each in refused.refusal.cards or cards if each.suit is None]
    asked = [(refused.player, ours)]
    if game.terms.top and refused.rule in _COMPARING:
        player, move = game.to_beat
        asked.append((player, [each for each in move if each.suit is None]))
    parts = [f"{name}'s {spell(bare)}" for name, bare in asked if bare]
    jokers = rules.ranked_jokers and all(each.rank == JOKER for each in cards)
    first = next((each for _, bare in asked for each in bare), cards[0]).bare
    example = "BJ for black or RJ for red" if jokers else f"it as in {first}H"
    detail = "colour" if jokers else "suit"
    return f"The ruling on {refused.player}'s {cards} turns on the {detail} of {listing(parts)}. Write {example}."


_WORDING: dict[str, Callable[[Game, Refused], str]] = {
    "game-over": _game_over,
    "hand-over": _hand_over,
    "already-out": _already_out,
    "exchange-pending": _exchange_pending,
    "shedding-pending": _shedding_pending,
    "must-match": _must_match,
    "number-locked": _number_locked,
    "no-gift-due": _no_gift_due,
    "gift-count": _gift_count,
    "locked-out": _locked_out,
    "not-your-turn": _not_your_turn,
    "must-lead": _must_lead,
    "must-play": _must_play,
    "not-in-pack": _not_in_pack,
    "not-held": _not_held,
    "wrong-tribute": _wrong_gift,
    "wrong-return": _wrong_gift,
    "not-a-combination": _not_a_combination,
    "opening-card": _opening_card,
    "wrong-count": _wrong_count,
    "wrong-kind": _wrong_kind,
    "too-low": _too_low,
    "equal-rank": _equal_rank,
    "suit-locked": _suit_locked,
    "too-many-copies": _too_many_copies,
    "needs-detail": _needs_detail,
}
