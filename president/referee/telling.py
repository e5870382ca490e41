"""Events in words: what followed from a move, and what could not be checked."""

from president.engine.record import Event, Record
from president.referee.words import last_play, listing, ordinal, ranks_read, suit_names

_CLEARED = {
    "winner-leads": "Nobody answers {play}, so {player} wins the trick.",
    "equal-burns": "{play} equals the pile, and burns it: the trick is over.",
    "clearing-cards": "{play} clears the pile.",
    "four-in-a-row": "{play} makes four of a rank in a row, which clears the pile.",
    "bomb": "{play} is a bomb, and clears the pile.",
    "completion": "{play} completes the four, and clears the pile.",
    "spade-three": "{play} answers the joker, and clears the pile.",
    "after-out-clear": "{play} is a last play, and so clears the pile.",
}
_FOULS = {"top": "the top rank", "joker": "a joker", "3S": "the lone 3 of spades", "8": "an 8", "A": "an ace"}
_UNCHECKED = {
    "must-play": "whether {player} had a legal play, and so could not pass (must-play)",
    "tribute": "whether {player} gave the highest cards held (tribute)",
    "return-lowest": "whether {player} returned the lowest cards held (return-lowest)",
    "first-lead": "whether {player} held the card that wins the first lead (first-lead)",
    "opening-card": "whether {player}'s lead contained the card that won it (opening-card)",
    "suit-lock": "whether {player}'s play started a suit lock, as not all its suits are given (suit-lock)",
    "first-out": "the places and scores of those left with cards, whose holdings are not all given (first-out)",
    "cards-left": "the score for the cards that {player} had left (cards-left)",
}


def tell(record: Record, event: Event) -> str:
    player, detail = event.player, event.detail
    match event.kind:
        case "out":
            return f"{player} is out, in {ordinal(detail)} place."
        case "lead-passed":
            return f"{detail} is out, so the lead passes to {player}."
        case "order-changed":
            return "The ranks are reversed for this trick." if detail else "The ranks run as usual again."
        case "sent-to-bottom" if event.rule == "fall":
            return f"{player} won the last hand, and falls to the bottom now that {detail} is out first."
        case "sent-to-bottom":
            cards, foul = last_play(record, event.moves)[1], _FOULS.get(detail, f"a {detail}")
            return f"{player} goes to the bottom for going out on {cards}: finishing on {foul} is forbidden."
        case "hand-over":
            return f"The hand is over: {listing(f'{name} is {title}' for name, title in detail.items())}."
    return _after_play(event, "{}'s {}".format(*last_play(record, event.moves)))


def tell_unchecked(event: Event) -> str:
    return _UNCHECKED[event.rule].format(player=event.player)


def _after_play(event: Event, play: str) -> str:
    detail = event.detail
    match event.kind:
        case "cleared":
            return _CLEARED[event.rule].format(play=play, player=event.player)
        case "skipped":
            return f"{event.player} is skipped by {play}{', an equal play' * (event.rule == 'equal-skips')}."
        case "wild":
            return f"{play} is read as {ranks_read(detail)}."
        case "locked":
            return f"{play} repeats the suits, and locks the trick to {suit_names(detail.after.lock)}."
    order = "lower now beats higher" if detail.after.reversed else "higher beats lower"
    match event.rule:
        case "revolution":
            return f"{play} {'starts a' if detail.after.revolution else 'undoes the'} revolution: {order}."
        case "revolution-next-trick":
            due = "will be reversed" if detail.after.revolution_due else "will not be reversed after all"
            return f"{play} is a revolution: the ranks in the next trick {due}."
        case "reverse-trick":
            return f"{play} reverses the ranks until the pile is cleared: {order}."
    return f"{play} reverses the direction of play."
