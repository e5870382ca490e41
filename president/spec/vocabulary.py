"""The words of a question, brought to the rulebook's own. The site's search reads these tables too."""

import re
import unicodedata

from president.english import NUMBERS

# The first that fits is cut off, if three letters are left. Then a last e, or a doubled letter, goes too.
SUFFIXES = ("ing", "ed", "es", "s")
# Each term, with the words and phrases that stand for it.
SYNONYMS = {
    "2": "deuce",
    "single": "1, lone, alone",
    "pair": "double, dub, two of a kind, two kings, two queens, two jacks, two aces",
    "triple": "trips, triplet, three of a kind",
    "quad": "four of a kind, four of a rank, all four",
    "sequence": "run, straight, consecutive, 3 4 5, 4 5 6, 5 6 7",
    "beat": "answer, trump, win against, go on, put on, play on, top",
    "match": "equal, tie, same card as the last person, same card, same rank, same number, same value",
    "higher": "highest, high, best, better, bigger, strongest, stronger",
    "lower": "lowest, low, worst, worse, smaller, weakest, weaker",
    "clear": "reset, wipe, sweep, end the trick, end the round, kill",
    "pile": "stack, clear the table, middle",
    "trick": "round",
    "lead": "start, begin, open, led, leader, go first, goes first, play first",
    "finish": "go out, goes out, going out, gone out, went out, is out, first out, last card, end on, end with",
    "return": "give back",
    "rejoin": "come back in, come back, back in, re-enter, play again, still play, play later, played later, "
    "out of the round, out of the trick, locked out, sit out",
    "give": "hand over, gave",
    "exchange": "swap, trade, tax, tribute",
    "direction": "which way, way round, clockwise",
    "scum": "the asshole, bum, loser, last place",
    "president": "prez",
    "split": "break up, break",
    "reverse": "upside down, flip, invert, reversal, backwards",
    "jump": "out of turn, not my turn, interrupt, slap",
    "must": "have to play, must play, forced to play, have to, has to, forced, need to, required, obliged",
    "player": "people, person, guy",
    "may": "even though, even if, optional",
    "point": "score",
    "illegal": "wrong card, mistake, misplay",
    "deal": "dealt, dealer",
    "spare": "leftover, left over, uneven",
    "count": "matter",
    "everyone": "everybody",
    "deck": "pack",
    "draw": "pick up",
}
# How newcomers ask for a rule whose title gives the answer, and not the question.
ALSO_ASKED = {
    "first-lead": ("Who goes first?", "Who starts the game?"),
    "rank-order": ("What is the highest card?", "What is the lowest card?", "What beats what?", "Card order"),
    "table-size": ("How many players?", "Can 2 or 3 players play?"),
    "deal": ("How many cards does each player get?",),
    "later-dealer": ("Who deals?",),
    "turn-order": ("Which direction does play go?", "Whose turn is it?"),
    "must-play": ("Do I have to play?",),
    "winner-leads": ("Who wins the trick?", "When does a trick end?"),
    "lead-after-out": ("Who leads after someone goes out?",),
    "going-out": ("How do you win?",),
    "titles": ("What are the places called?",),
    "return-choice": ("What does the President give back?",),
    "opening-card": ("Do I have to open with the 3 of clubs?",),
    "points": ("How do you score?",),
}
STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        """a about after again all allowed also am an and any anything are as at be been but by can card could did do
        does doesn don even for friend from get got had happen happens has have he her here him his how i if in into
        is isn it its just legal like m make me mean means my no not now of ok okay on once or our play please put
        right rule rules s she should so some someone something still support t tell than that the their them then
        there they this though to up us use used version was way we were what when where which whoever why will with
        work works would you your""",
    )
)
# Japanese and Chinese are written without spaces, so each of their characters is a word.
WORD = r"[\u3040-\u9fff]|\d+|[^\W\d_\u3040-\u9fff]+"


def words(text: str) -> list[str]:
    """Every word, as its stem. A number is in digits."""
    plain = re.sub(r"(?<=\d)'?s\b", "", unicodedata.normalize("NFKC", text).lower())
    return [DIGITS.get(stem, stem) for stem in map(_stem, re.findall(WORD, plain))]


def terms(text: str) -> list[str]:
    """The words that tell one topic from another."""
    found, left = [], words(text)
    while left:
        size = next((size for size in range(_LONGEST, 1, -1) if tuple(left[:size]) in MEANINGS), 1)
        phrase, left = tuple(left[:size]), left[size:]
        if phrase in MEANINGS or phrase[0] not in STOP_STEMS:
            found.append(MEANINGS.get(phrase, phrase[0]))
    return found


def _stem(word: str) -> str:
    suffix = next((each for each in SUFFIXES if word.endswith(each) and len(word) - len(each) >= 3), "")
    return re.sub(r"(?<=...)e+$|(?<=.([a-z]))\1$", "", word.removesuffix(suffix))


DIGITS = {_stem(word): str(number) for number, word in enumerate(NUMBERS, 1)}
MEANINGS = {tuple(words(phrase)): _stem(term) for term, some in SYNONYMS.items() for phrase in some.split(", ")}
_LONGEST = max(map(len, MEANINGS))
STOP_STEMS = set(map(_stem, STOP_WORDS))
