import json
import random
import runpy
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from president import Rules
from president.cli.main import president
from president.conformance import wire
from president.conformance.identify.report import finding_lines
from president.conformance.identify.search import identify
from president.rules.presets import PRESETS

HERE = Path(__file__).parent
TOY = [sys.executable, str(HERE / "toy_game.py")]
BENCHMARK = runpy.run_path(str(HERE / "benchmarks/conformance.py"))
HiddenGame = BENCHMARK["HiddenGame"]


def identify_toy(*switches):
    done = CliRunner().invoke(president, ["identify", "--json", "--", *TOY, *switches], catch_exceptions=False)
    return done.exit_code, json.loads(done.output)


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_is_found_without_extras(preset):
    finding = identify(HiddenGame(Rules.parse(preset), can=()))
    assert (str(finding.rules), finding.run.passed) == (preset, True)
    assert "exchange" in finding.untold["exchange"]


@pytest.mark.parametrize("seed", range(2))
def test_random_rules_are_found(seed):
    truth = BENCHMARK["random_rules"](random.Random(seed))
    found = identify(game := HiddenGame(truth)).rules
    assert BENCHMARK["behave_the_same"](truth, found, game.greeting, generated=60), (truth, found)


def test_the_extras_tell_the_rules_between_hands():
    truth = Rules.parse("first-lead=9H, opening-card=required, exchange=3/1, later-lead=scum, points=5/3, stake=2")
    finding = identify(HiddenGame(truth))
    assert finding.rules == truth
    assert finding.alike["max-set"] == ["5", "6", "7", "8"]


def test_a_wrong_declaration_is_put_right():
    status, found = identify_toy("equal=skips", "clears=8", "dead-switch", "jokers=2")
    assert (status, found["rules"]) == (0, "standard, jokers=2")
    assert "jokers" in found["untold"]


def test_an_adapter_may_say_any_in_capitals():
    game = HiddenGame(Rules.parse("standard"), can=())
    game.greeting = wire.read_greeting({"rules": "Any"})
    assert "It declares any rules" in str(list(finding_lines(identify(game), ["game"])))


def test_a_bug_is_not_passed_off_as_a_house_rule():
    status, found = identify_toy("equal=forbidden", "skip-after-out")
    assert (status, found["rules"]) == (1, "standard, equal=forbidden")
    assert [misfit["rule"] for misfit in found["misfits"]] == ["play-on-after-out"]
