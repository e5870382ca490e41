"""The practice game, and `president play`."""

import json
import random
import re
import signal
import subprocess
import sys

import pytest
from click.testing import CliRunner

from president import BadRules, BadSetup, BadSyntax, TooLarge, check, read_cards
from president.bots import search
from president.bots.practice import Practice
from president.cli.main import president
from president.rules.presets import PRESETS
from president.tests.games import new_game

CARD = re.compile(r"\b(?:(?:10|[2-9JQKA])[CDHS]|[BR]J)\b")
OVER = ("hand-over", "game-over")


@pytest.fixture(autouse=True)
def quick_search(monkeypatch):
    monkeypatch.setattr(search, "WORK", 500)


def simple_move(state):
    if state["moves"]:
        return " ".join(state["moves"][0])
    return " ".join(state["cards"][: state["gift"]["count"]]) if state["gift"] else "pass"


def states(practice, choose=simple_move):
    while True:
        yield (state := practice.state())
        if state["phase"] == "game-over":
            return
        if state["phase"] == "hand-over":
            practice.next_hand()
        else:
            result = practice.move(choose(state))
            assert result["ok"], result


def first(rules, wanted):
    """A practice game, stopped at the first state that is wanted."""
    for seed in range(50):
        practice = Practice(rules, seed=seed)
        for state in states(practice):
            if wanted(state):
                return practice, state
    raise LookupError("no such state")


@pytest.mark.parametrize("seed", range(15))
def test_hints_play_a_whole_game_under_any_rules(seed):
    table = new_game(random.Random(seed))
    practice = Practice(table.rules.changed("game-hands=2"), len(table.players), "Player One", seed)
    *_, last = states(practice, lambda _: practice.hint()["move"])
    verdict = check(practice.log())
    assert verdict.legal
    assert verdict.scores == {player["name"]: player["score"] for player in last["players"]}
    assert last["winners"] == verdict.game.winners != []
    assert practice.hint() is None


def test_a_game_is_eight_hands_unless_the_rules_say_otherwise():
    *_, last = states(Practice(seed=1))
    assert (last["hand"], last["hands"]) == (8, 8)
    assert Practice("standard, game-points=11").state()["hands"] is None


@pytest.mark.parametrize("rules", PRESETS)
def test_no_hidden_card_is_ever_shown(rules):
    practice, rng = Practice(f"{rules}, game-hands=3", seed=3), random.Random(1)
    for state in states(practice):
        if state["phase"] in OVER:
            continue
        game = check(practice.log(reveal=True)).game
        hidden = {str(card) for name in game.players if name != "Ada" for card in game.holding(name)}
        hidden -= {card for entry in state["story"] if entry["kind"] == "gift" for card in entry["cards"]}
        for entry in state["story"]:
            if entry["kind"] == "gift":
                assert bool(entry["cards"]) == ("Ada" in entry["text"])
        wrong = " ".join(rng.sample(state["cards"], min(len(state["cards"]), 3))) + " 3 3 3 3 3"
        log = practice.log()
        in_play = "" if "left out" in log else log.rpartition("\nhand\n")[2]
        shown = json.dumps([state, practice.hint(), practice.move(wrong), in_play]).replace("\\n", " ")
        assert not hidden & set(CARD.findall(shown))
        assert check(log).legal


def test_a_refusal_is_explained_and_changes_nothing():
    practice, state = first("standard", lambda state: state["phase"] == "answer" and len(state["cards"]) > 8)
    unplayable = " ".join([state["cards"][0], state["cards"][-1]])
    for text, code in [
        (unplayable, "not-a-combination"),
        ("JK", "not-in-pack"),
        (f"gives {state['cards'][0]}", "no-gift-due"),
        ("holds 5", "syntax"),
        ("", "syntax"),
        ("\x1b[2J", "syntax"),
        ("5 " * 5000, "too-large"),
    ]:
        result = practice.move(text)
        assert (result["ok"], result["code"]) == (False, code)
        assert result["message"].isprintable()
        assert practice.state() == state
    assert practice.move(unplayable)["title"]
    assert practice.move(simple_move(state))["ok"]


@pytest.mark.parametrize("rules", PRESETS)
def test_ranks_alone_are_enough_and_the_holding_keeps_its_suits(rules):
    practice = Practice(f"{rules}, game-hands=2", seed=5)

    def bare(state):
        text = " ".join(state["moves"][-1]) if state["moves"] else simple_move(state)
        return text if text == "pass" else " ".join(str(card.bare) for card in read_cards(text))

    for state in states(practice, bare):
        assert all(CARD.fullmatch(card) or card == "JK" for card in state["cards"])
    assert check(practice.log()).unchecked == []


def test_playable_cards_are_those_in_some_legal_move():
    _, state = first("standard", lambda state: state["pile"] and len(state["pile"]["cards"]) == 1 and state["moves"])
    top = read_cards(state["pile"]["cards"][0])[0]
    assert state["playable"] == [card for card in state["cards"] if read_cards(card)[0].rank >= top.rank]


def test_the_four_can_be_completed_out_of_turn_or_let_go():
    practice, state = first("college", lambda state: state["phase"] == "complete")
    assert state["to_move"] != "Ada"
    assert practice.move(simple_move(state))["ok"]
    assert practice.state()["story"][len(state["story"]) + 1]["rule"] == "completion"
    assert check(practice.log()).legal

    practice, state = first("college", lambda state: state["phase"] == "complete")
    assert practice.move("pass")["ok"]
    assert practice.state()["story"][len(state["story"])]["player"] == state["to_move"]


def test_the_tribute_is_enforced_and_the_return_is_free():
    practice, state = first("standard", lambda state: state["gift"] and state["gift"]["which"] == "highest")
    assert practice.move(" ".join(state["cards"][: state["gift"]["count"]]))["code"] == "wrong-tribute"
    assert practice.move("pass")["code"] == "exchange-pending"
    practice, state = first("standard", lambda state: state["gift"] and state["gift"]["which"] == "any")
    cards = " ".join(state["cards"][-state["gift"]["count"] :])
    assert practice.move(f"gives {cards} to Ada")["code"] == "no-gift-due"
    assert practice.move(f"gives {cards} to {state['gift']['to'].upper()}")["ok"]


def test_a_hint_has_a_reason_and_changes_nothing(monkeypatch):
    monkeypatch.setattr(search, "WORK", 30_000)
    monkeypatch.setattr("president.bots.practice.HINT_SECONDS", 1000)
    practice, state = first("standard", lambda state: len(state["moves"]) > 2)
    hint = practice.hint()
    assert hint["cards"] in [*state["moves"], []]
    assert "trial deal" in hint["reason"]
    assert (practice.hint(), practice.state()) == (hint, state)


def test_a_bot_gives_up_its_name():
    assert [player["name"] for player in Practice(name="ben").state()["players"]] == ["ben", "Ada", "Cho", "Dee"]


@pytest.mark.parametrize(
    ("given", "error"),
    [
        ({"rules": "clasic"}, BadRules),
        ({"players": 3}, BadSetup),
        ({"players": 10**9}, BadSetup),
        ({"bot": "clever"}, BadSetup),
        ({"name": ""}, BadSyntax),
        ({"name": "Ada, Ben"}, BadSyntax),
        ({"name": "\x1b[2J"}, BadSyntax),
        ({"name": "x" * 100}, TooLarge),
    ],
)
def test_a_bad_setting_is_refused_at_once(given, error):
    with pytest.raises(error):
        Practice(**given)


def play(*arguments, typed=""):
    return CliRunner().invoke(president, ["play", "--seed", "1", *map(str, arguments)], input=typed)


def test_play_a_whole_game_and_save_it(tmp_path):
    practice = Practice("standard, game-hands=2", seed=1)
    moves = ["" if state["phase"] in OVER else simple_move(state) for state in states(practice)]
    typed = "\n".join(["help", "hint", "cards", "3 3 3 3 3", *moves])
    result = play("--rules", "standard, game-hands=2", "--log", tmp_path / "game.plog", typed=typed)
    assert result.exit_code == 0
    for words in "Hint: ", "Try again.", "(president explain own-cards)", "== Hand 2 of 2", "The game is over":
        assert words in result.output
    assert (tmp_path / "game.plog").read_text() == practice.log()
    assert [path.name for path in tmp_path.iterdir()] == ["game.plog"]


@pytest.mark.parametrize("ending", [b"", b"quit\n", b"\xff\xfe\x00\n"])
def test_leaving_early_saves_the_game_so_far(tmp_path, ending):
    result = play(typed=f"save {tmp_path / 'a b.plog'}\n".encode() + ending)
    assert result.exit_code == 0
    assert check((tmp_path / "a b.plog").read_text()).to_move == "Ada"


def test_play_never_overwrites_a_file(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("mine")
    assert play("--log", file).exit_code == 2
    assert "Not saved" in play(typed=f"save {file}\n").output
    assert file.read_text() == "mine"


@pytest.mark.parametrize("arguments", [["--rules", "clasic"], ["--players", "1"], ["--log", "no/such/folder/a.plog"]])
def test_play_refuses_bad_options(arguments):
    assert play(*arguments).exit_code == 2


def test_ctrl_c_ends_play_quietly_with_the_game_saved(tmp_path):
    command = [sys.executable, "-m", "president", "play", "--log", tmp_path / "game.plog"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        next(line for line in process.stdout if line.startswith(b"Your cards"))
        process.send_signal(signal.SIGINT)
        assert (process.wait(30), process.stderr.read()) == (130, b"")
    assert check((tmp_path / "game.plog").read_text()).legal
