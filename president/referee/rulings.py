"""A refusal in words: who did what, why it fails, and what would have been legal."""

from collections.abc import Callable

from president.cards import JOKER, UNSEEN, Discard, Gift, Move, cards_of, spell
from president.engine.combinations import Combination, read_as_set
from president.engine.errors import Refused
from president.engine.game import Game
from president.english import card_name, counted, listing, number, rank_name, suit_names
from president.referee.needs import answer_needed, kind_name, other_ways
from president.referee.sheet import sentence
from president.referee.words import whose_turn
from president.rules.options import OPTIONS
from president.rules.rule_set import STANDARD

# The rules under which the pile's suits may be in doubt, as well as the answer's.
_COMPARING = {
    "suit-order",
    "ranked-jokers",
    "poker-hands",
    "equal-skips",
    "equal-burns",
    "top-card",
    "or-nothing",
    "clear-on-equal",
}
_TIE_BREAKS = {
    "natural-beats-wild": "At the same rank, a natural play beats one with a wild card.",
    "suit-order": "At the same rank, the better suit wins.",
    "ranked-jokers": "The black joker beats the red.",
}
_UPSETTING = ("top-card", "answer-lower")  # the usual order of ranks
_LIMITING_SEQUENCES = ("ranks", "twos-in-sequences", "wilds-inside")


def explain_refusal(game: Game, refused: Refused) -> str:
    """`game` is as it stood when the move was refused."""
    return _WORDING[refused.code](game, refused)


def _cards(refused: Refused) -> Move:
    return cards_of(refused.move)


def _house_rule(game: Game, rule: str | None) -> list[str]:
    """What the table has agreed, if this is the rule of an option that it has changed."""
    changed = ((OPTIONS[name], value) for name, value in game.rules.differences(STANDARD).items())
    return [sentence(option, value) for option, value in changed if option.setting(value).rule == rule][:1]


def _needs(game: Game, refused: Refused) -> str:
    return f"{refused.player} needs {answer_needed(game)}."


def _game_over(game: Game, _refused: Refused) -> str:
    rules = game.rules
    by_hands = 0 < rules.game_hands <= game.hands_played
    score = -rules.game_points if rules.scoring == "cards-left" else rules.game_points
    end = counted(rules.game_hands, "hand") if by_hands else f"a score of {score} was reached"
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
    if isinstance(refused.move, Discard):
        yet = any(debt.seat == seat and debt.kind == "gives" for debt in game.debts)
        return f"{name} has nothing to discard{' now' if yet else ''}. {whose_turn(game)}"
    for debt in game.debts:
        if debt.seat == seat and debt.kind != "discards":
            return f"{name} owes cards to {game.players[debt.receiver]}, and to nobody else."
        if debt.receiver == seat and debt.kind == "tribute" and game.rules.exchange_order == "lower-first":
            return f"{name} gives cards back only after taking them from {game.players[debt.seat]}."
    return f"{name} owes nobody any cards. {whose_turn(game)}"


def _gift_count(game: Game, refused: Refused) -> str:
    name, given = refused.player, len(_cards(refused))
    debt = next(debt for debt in game.debts if debt.seat == game.seat(name))
    size = debt.size
    if debt.kind in ("tribute", "return"):  # whoever gives second gives as many as the first
        size = next((len(m.cards) for _, m in game.record.moves if isinstance(m, Gift) and m.to == name), size)
    if debt.kind == "discards":
        deed = "may discard up to" if debt.optional else "must discard"
    else:
        deed = (
            f"may give {game.players[debt.receiver]} up to" if debt.optional else f"owes {game.players[debt.receiver]}"
        )
    return f"{name} {deed} {counted(size, 'card')}, not {number(given) if given else 'none'}."


def _locked_out(game: Game, refused: Refused) -> str:
    deed = (
        "was skipped, which counts as a pass," if refused.rule == "skipped-passes" else "passed earlier in this trick,"
    )
    return f"{refused.player} {deed} and so sits out until the pile is cleared. {whose_turn(game)}"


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
    own = [event for event in causes if event.player == refused.player]
    why = (own or causes)[-1].message if causes else why
    turn = f"It is {name}'s turn, not {refused.player}'s." if name else f"It is not {refused.player}'s turn."
    return " ".join(filter(None, [turn, why, whose_turn(game)]))


def _must_lead(_game: Game, refused: Refused) -> str:
    if refused.rule == "opening-card":
        return f"{refused.player} won the lead by a card, and must lead it: this lead cannot be passed."
    return f"{refused.player} has the lead, and the leader cannot pass: a trick starts with a play."


def _shedding_pending(game: Game, refused: Refused) -> str:
    return f"{refused.player} cannot play or pass yet. {whose_turn(game)}"


def _must_match(game: Game, refused: Refused) -> str:
    player, move = game.to_beat
    return (
        f"{player}'s {move} was an equal play, so {refused.player} must equal it too, or pass. {_needs(game, refused)}"
    )


def _number_locked(game: Game, refused: Refused) -> str:
    ours = f"{refused.player}'s {_cards(refused)}"
    return f"This trick is locked to steps of one rank, and {ours} breaks the lock. {_needs(game, refused)}"


def _must_play(_game: Game, refused: Refused) -> str:
    if not refused.refusal.cards:
        return f"{refused.player} has the lead, and so has a legal play, and may not pass."
    return f"{refused.player} can play {spell(refused.refusal.cards)}, and so may not pass."


def _not_in_pack(_game: Game, refused: Refused) -> str:
    return f"This pack has no {rank_name(refused.refusal.cards[0].rank, 2)}, so {refused.player} cannot have one."


def _not_held(game: Game, refused: Refused) -> str:
    name = refused.player
    facts = f"{name} does not hold {spell(refused.refusal.cards)}. {name} has {spell(game.holding(name))}."
    return " ".join([facts, *_house_rule(game, refused.rule)])


def _wrong_gift(game: Game, refused: Refused) -> str:
    which, more = ("highest", "higher") if refused.code == "wrong-tribute" else ("lowest", "lower")
    cards, due = _cards(refused), refused.refusal.cards
    instead = f"that is {spell(due)}, not {cards}" if due else f"in giving {cards}, {refused.player} keeps a {more} one"
    facts = f"{refused.player} must give the {which} {'cards' if len(cards) > 1 else 'card'} held: {instead}."
    if refused.rule in ("tribute", "return-lowest"):
        return facts
    return " ".join([facts, *_house_rule(game, refused.rule)])


def _not_a_combination(game: Game, refused: Refused) -> str:
    rules, cards = game.rules, _cards(refused)
    if rules.max_set < len(cards) and read_as_set(game.ranking, cards):
        why = [f"A set has at most {counted(rules.max_set, 'card')}." if rules.max_set > 1 else "No sets are played."]
    elif rules.joker_play == "single" and any(each.rank == JOKER for each in cards) and len(cards) > 1:
        why = ["A joker is played alone: it is not wild."]
    elif any(each.stands_for is not None for each in cards):
        why = ["Only a wild card can be declared, beside a natural card, and it must fit the play."]
    else:
        why = [f"A play is {listing(_kinds_played(game), 'or')}."]
    if len(cards) > 2 and not read_as_set(game.ranking, cards) and rules.applies("sequence-wilds"):
        why += [said for rule in _LIMITING_SEQUENCES for said in _house_rule(game, rule)]
    if game.terms.top:
        why.append(_needs(game, refused))
    return " ".join([f"{refused.player}'s {cards} is not a playable combination.", *why])


def _kinds_played(game: Game) -> list[str]:
    rules = game.rules
    kinds = {
        "one card": True,
        "cards of one rank": rules.max_set > 1,
        "three or more ranks in a row": rules.sequences == "any-suit",
        "three or more ranks in a row in one suit": rules.sequences == "suited",
        "a run of pairs, triples or fours": rules.multiple_sequences,
        "a poker hand": rules.poker_hands,
    }
    return [kind for kind, is_played in kinds.items() if is_played]


def _opening_card(_game: Game, refused: Refused) -> str:
    cards = refused.refusal.cards
    wanted = card_name(cards[0]) if len(cards) == 1 else "the lowest card dealt"
    return f"{refused.player} has the lead by holding {wanted}, so the lead must contain it."


def _pile(game: Game) -> tuple[str, Move, Combination]:
    if game.terms.top is None:
        raise LookupError("the pile is empty")
    return *game.to_beat, game.terms.top


def _wrong_count(game: Game, refused: Refused) -> str:
    size, top = len(_cards(refused)), _pile(game)[2]
    needs = f"{_what_lies(game)}, so {_needs(game, refused)}"
    if any(other_ways(game)):  # then some plays of that size may answer
        return needs
    fact = f"{counted(size, 'card').capitalize()} {'does' if size == 1 else 'do'} not answer {number(top.size)}"
    return f"{needs} {fact}, however high." if size < top.size else f"{needs} {fact}."


def _what_lies(game: Game) -> str:
    (player, move, top), record = _pile(game), game.record
    if len(move) < top.size:
        return f"{player}'s {move} stands as {kind_name(top)}"
    start = next((event.moves for event in reversed(record.events) if event.kind == "cleared"), 0)
    plays = sum(isinstance(move, Move) and bool(move) for _, move in record.moves[start:])
    return f"{player} {'led' if plays == 1 else 'played'} {kind_name(top)}"


def _wrong_kind(game: Game, refused: Refused) -> str:
    play = game.readings(_cards(refused))[0]
    return f"{_what_lies(game)}, and {_cards(refused)} is {kind_name(play)}. {_needs(game, refused)}"


def _too_low(game: Game, refused: Refused) -> str:
    player, move, top = _pile(game)
    ours, rule = f"{refused.player}'s {_cards(refused)}", refused.rule or ""
    if rule == "no-overlap":
        return f"{ours} overlaps {player}'s {move}, and must start beyond it. {_needs(game, refused)}"
    why = [_TIE_BREAKS[rule]] if rule in _TIE_BREAKS else _house_rule(game, rule) if rule in _UPSETTING else []
    if game.terms.reversed and rule not in _TIE_BREAKS and top.height < JOKER:
        why.append("The ranks are reversed: lower beats higher.")
    return " ".join([f"{ours} ranks below {player}'s {move}.", *why, _needs(game, refused)])


def _equal_rank(game: Game, refused: Refused) -> str:
    player, move, _ = _pile(game)
    why = _house_rule(game, refused.rule) if refused.rule == "equal-except" else []
    fact = f"{refused.player}'s {_cards(refused)} only equals {player}'s {move} in rank."
    return " ".join([fact, *why, _needs(game, refused)])


def _suit_locked(game: Game, refused: Refused) -> str:
    return (
        f"Two plays in a row locked this trick to {suit_names(game.terms.lock)}, and {refused.player}'s "
        f"{_cards(refused)} breaks the lock. {_needs(game, refused)}"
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
