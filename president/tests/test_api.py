"""The Python API, and the words of its rulings."""

import copy
import pickle
from collections import Counter

import pytest

from president import (
    PASS,
    BadRules,
    BadSetup,
    Game,
    IllegalMove,
    NeedsDetail,
    Rules,
    beats,
    check,
    compare,
    read_cards,
)
from president.referee.sheet import sheet
from president.rules.options import OPTIONS
from president.rules.presets import PRESETS
from president.rules.rule_set import NICKNAMES
from president.spec.explain import NOT_MODELLED, UnknownWord, explain

PLAYERS = ["Ada", "Ben", "Cho", "Dee"]


def holdings(game):
    return [game.holding(name) for name in game.players]


def test_a_seed_gives_the_same_deals_and_no_seed_gives_others():
    assert holdings(Game.deal(PLAYERS, seed=1)) == holdings(Game.deal(PLAYERS, seed=1))
    assert holdings(Game.deal(PLAYERS, seed=1)) != holdings(Game.deal(PLAYERS, seed=-1))
    assert holdings(Game.deal(PLAYERS)) != holdings(Game.deal(PLAYERS))


def test_the_shuffle_is_even():
    deals = 2_000
    dealt = Counter(card for seed in range(deals) for card in Game.deal(PLAYERS, seed=seed).holding("Ada"))
    chi_squared = sum((count - deals / 4) ** 2 / (deals * 3 / 16) for count in dealt.values())
    assert len(dealt) == 52
    assert 25 < chi_squared < 90  # 51 degrees of freedom


@pytest.mark.parametrize("duplicate", [Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_plays_on_alone(duplicate):
    game = Game.deal(PLAYERS, "daifugo", seed=2)
    before, twin = game.log(), duplicate(game)
    while not twin.hand_over:
        twin.play(twin.legal_moves()[0])
    assert (game.log(), game.scores, game.finish) == (before, dict.fromkeys(PLAYERS, 0), None)
    assert twin.ranking is game.ranking


def test_moves_can_be_text_and_a_refusal_is_worded():
    game = Game(PLAYERS, "classic")
    game.start_position({"Ada": read_cards("5 5 9")})
    game.play("pair of 5s", by="Ada")
    with pytest.raises(IllegalMove, match="Ada led a pair, so Ben needs a pair: higher than 5s") as refused:
        game.play("2")
    assert (refused.value.code, refused.value.rule) == ("wrong-count", "same-count")
    game.play(PASS)
    game.play("K K out")
    assert (game.places, game.to_move) == ({"Cho": 1}, "Dee")


def test_misuse_is_an_error_of_ours():
    game = Game(PLAYERS, "classic")
    with pytest.raises(BadSetup, match="dealt"):
        game.play("5")
    assert (game.legal_moves(), game.to_move, game.leading, game.holding("Ada")) == ([], None, False, ())
    game.start_position({})
    with pytest.raises(BadSetup, match="who leads"):
        game.play("5")
    with pytest.raises(BadSetup, match="Did you mean Ben"):
        game.play("5", by="Bne")
    game.play("JK", by="Ada")
    with pytest.raises(NeedsDetail):
        game.play("JK")


def test_rules_compare_by_options_and_pickle_as_their_string():
    rules = Rules.parse("College, Clears = 8/2, bomb=none")
    assert str(rules) == "college, clears=2/8, bomb=none"
    assert pickle.loads(pickle.dumps(rules)) == rules == Rules.parse(str(rules))
    assert Rules.parse(PRESETS["classic"]) == Rules.parse("classic")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("clasic", "Did you mean classic?"),
        ("eqal=skips", "Did you mean equal?"),
        ("equal=skip", "Did you mean equal=skips?"),
        ("standard, kakumei", "Did you mean revolution=four?"),
        ("clears=8/four-in-row", "Did you mean clears=four-in-a-row?"),
        ("jokers=5", "0 to 4"),
        ("equal=skips, equal=burns", "two different values"),
        ("equal=skips, classic", "must come first"),
        ("bomb", "needs a value"),
    ],
)
def test_a_bad_rule_string_gets_the_nearest_right_one(text, advice):
    with pytest.raises(BadRules) as error:
        Rules.parse(text)
    assert advice in str(error.value)


@pytest.mark.parametrize(
    ("log", "words"),
    [
        ("Ada 5 5, Ben 2", "Ada led a pair, so Ben needs a pair: 5s or higher. One card does not answer two"),
        ("Ada 5 5, Ben 2", "It would be legal with bomb=2."),
        ("Ada 8, Ben 8, Dee 9", "It would be legal if Cho passed or with equal=skips."),
        ("Ada 2, Ben 5", "Ben needs a single: a 2."),
        ("rules: classic; Ada 2, Ben 5", "Ben needs a single: a joker."),
        ("rules: classic; Ada BJ, Ben 5", "there is none"),
        ("rules: classic; Ada 9 JK, Ben 5 5", "higher than 9s, or 9s with no wild card"),
        ("rules: daifugo; Ada 6666, Ben 7777", "lower than 6s"),
        ("rules: daifugo; Ada K, Ben 2 out", "Ben goes to the bottom for going out on 2: finishing on the top rank"),
        ("rules: daifugo; Ada 5H, Ben 7H", "locks the trick to hearts"),
        ("rules: daifugo; Ada 5H JK 7H", "is read as 5 6 7"),
        ("rules: daifugo; Ada 5, Ben 7", "Not checked: whether Ben's play started a suit lock"),
        ("rules: college; Ada 6, Ben 6", "Cho is skipped by Ben's 6"),
        ("rules: reverse-direction=9; Ada 9", "reverses the direction"),
        ("rules: reverse-trick=J; Ada J, all pass", "The ranks run as usual again."),
        ("rules: suit-order=bridge; Ada 5H, Ben 5", "the suit of Ben's 5"),
        ("Eve 5, Fay 6", "Assumed: the players are Eve, Fay, Seat 3 and Seat 4"),
        ("Eve 5, Fay 6, Gus 7, Hal 8, Eev 9", "is Eev a slip for Eve?"),
    ],
)
def test_the_words(log, words):
    assert words in str(check(log))


def test_events_have_their_rule_player_and_line():
    events = check("rules: daifugo\nAda K\nBen 2 out\nall pass").to_json()["events"]
    assert [(each["kind"], each["rule"], each["player"], each["line"]) for each in events] == [
        ("sent-to-bottom", "forbidden-finish", "Ben", 3),
        ("cleared", "winner-leads", "Ben", 4),
        ("lead-passed", "lead-after-out", "Cho", 4),
    ]


def test_rules_given_to_check_replace_the_logs_own():
    assert check("rules: classic; Ada 5, Ben 5", "standard").legal
    assert check("Ada 5", "nonsense").ruling.code == "bad-rules"


def test_beats_counts_no_copies_and_never_guesses():
    assert beats("9 9 9", "9 9 JK", "classic")
    assert not beats("9 9 JK", "9 9 9", "classic")
    assert beats("joker", "2")
    assert not beats("9", "8", "daifugo")
    assert beats("9", "5", "skips=5")
    assert beats("5", "3 4").ruling.code == "bad-setup"
    with pytest.raises(BadSetup):
        bool(beats("JK", "JK", "classic"))


@pytest.mark.parametrize(
    ("log", "change"),
    [
        ("Ada 8, Ben 8, Dee 9", "equal=skips"),
        ("Ada 4, Ben pass, Cho 6, Dee 7, Ada 9, Ben K", "passing=one-turn"),
        ("Ada 6666, Ben 4444", "revolution=four"),
        (
            "Ada 6666, all pass, Ada 9, Ben 4, all pass, Ben 5, Cho 7",
            "revolution=four, revolution-lasts=next-trick",
        ),
        ("Ada 9 9 JK, Ben 9 9 9", "decks=2, jokers=2, joker-play=wild"),
        ("Ada 5, Ben 10, Ben 4", "clears=10"),
        ("Ada 3C 3D 3H 9C 9D", "suit-order=big-two, poker-hands=yes"),
        ("players: Ada Ben Cho; hand; Ada 5", "min-players=2"),
        ("Ada 7, Ben 7", "equal=forbidden"),
    ],
)
def test_compare_names_the_rule_in_dispute(log, change):
    assert compare(log).changes[0].change == change


def test_compare_finds_where_consequences_part():
    comparison = compare("Ada 5, Ben 6, Cho 6", "standard", "equal=burns")
    assert [verdict.legal for verdict in comparison.verdicts] == [True, True]
    assert (comparison.parting.number, comparison.parting.move) == (3, "Cho 6")
    assert compare("Ada 5, Ben 6", "standard", "equal=burns").parting is None


def test_compare_says_when_nothing_helps():
    comparison = compare("Ada 3 9 K")
    assert (comparison.legal, comparison.changes) == (False, [])
    assert "No house rule makes this legal" in str(comparison)


@pytest.mark.parametrize("name", OPTIONS)
def test_the_sheet_marks_each_house_rule(name):
    base = Rules.parse("suit-order=bridge" if name == "poker-hands" else "jokers=2" if name == "ranked-jokers" else "")
    for value in set(OPTIONS[name].values) - {Rules().value(name)}:
        (item,) = [item for item in sheet(base.changed(f"{name}={value}")).items if item.option == name]
        assert (item.house, item.value) == (True, value)
        assert item.sentence not in str(sheet())


def test_every_name_can_be_explained():
    for word in (*OPTIONS, *PRESETS, *NICKNAMES, "same-count", "wrong-count", "needs-detail", "equal=burns"):
        assert explain(word).example, word
    assert "revolution=four" in explain("Kakumei").meaning
    assert explain("8 giri").rule.id == explain("eight-cut").rule.id == "clearing-cards"
    assert {explain(name).kind for names in NOT_MODELLED for name in names.split(", ")} == {"not-modelled"}
    with pytest.raises(UnknownWord, match="Did you mean shibari"):
        explain("shibary")
