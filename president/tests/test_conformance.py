"""The kit's cases, and the faults that it finds with them."""

import json
import re
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner
from jsonschema import Draft202012Validator

from president import Rules, check
from president.catalogue.features import scenarios
from president.catalogue.titles import rule_titles
from president.cli.main import president
from president.conformance import oracle, wire
from president.conformance.client import Adapter
from president.conformance.export import export_schema
from president.conformance.messages import protocol_schema
from president.conformance.protocol import EXTRAS, Greeting, SuiteCase
from president.conformance.run import run_suite
from president.conformance.scenarios import ABOUT_THE_LOG, NO_MOVES, NOT_CONCRETE
from president.conformance.serve import respond
from president.conformance.suite import Selection, rules_to_test
from president.engine.ranking import ranking_of
from president.errors import RULING_CODES
from president.rules.presets import PRESETS

DOCS = Path(__file__).parents[2] / "docs/conformance"
TOY = [sys.executable, str(Path(__file__).with_name("toy_game.py"))]
SCHEMAS = {"export": export_schema(), "protocol": protocol_schema()}
SCENARIOS_ONLY = Selection(generated=0)


def conform(command, selection=SCENARIOS_ONLY):
    with Adapter(command) as adapter:
        return run_suite(adapter, rules_to_test(adapter.greeting, None), selection)


class Altered:
    """Our engine under other rules than it is asked for, or with its replies changed."""

    def __init__(self, changes="", alter=lambda reply: reply):
        self.greeting, self.changes, self.alter = Greeting("standard", (4, 5)), changes, alter

    def ask(self, case):
        return self.alter(oracle.answer(case._replace(rules=case.rules.changed(self.changes)), self.greeting.can))


@pytest.fixture(scope="module", autouse=True)
def _build_each_suite_once():
    build = Selection.items
    built = cache(lambda *arguments: list(build(*arguments)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Selection, "items", lambda *arguments: iter(built(*arguments)))
        yield


@pytest.fixture(scope="module")
def exported():
    return json.loads(CliRunner().invoke(president, ["export"], catch_exceptions=False).output)


@pytest.mark.parametrize(
    ("planted", "rule", "moves"),
    [
        ("any-three", "sets", 1),
        ("leader-passes", "must-lead", 1),
        ("skip-after-out", "play-on-after-out", 1),
        ("pass-too-few", "play-on-after-out", 3),
        ("next-seat-leads", "winner-leads", 4),
        ("clears=8 cut-loses-lead", "clearing-cards", 1),
        ("suit-lock=yes any-lock", "suit-lock", 3),
        ("exchange no-twos", "tribute", 1),
        ("equal=skips dead-switch", "equal-skips", 2),
        ("jokers=2 last-joker", "high-joker", 1),
        ("opening-single", "sets", 1),
        ("five passing=one-turn clears=8 next-seat-leads", "winner-leads", 5),
    ],
)
def test_planted_fault_is_caught_once_under_its_rule(planted, rule, moves):
    run = conform([*TOY, *planted.split()])
    assert run.passed is False
    assert [(fault.rule, len(fault.shortest.case.moves)) for fault in run.faults] == [(rule, moves)]
    (fault,) = run.faults
    assert fault.as_if == {"equal=skips dead-switch": "equal=allowed", "leader-passes": "leader-passes=yes"}.get(
        planted
    )
    assert check(fault.log).legal is (fault.shortest.expected.accepted == moves)


def test_two_faults_are_told_apart():
    run = conform([*TOY, "leader-passes", "pass-too-few"])
    assert [fault.rule for fault in run.faults] == ["must-lead", "play-on-after-out"]


def test_a_long_hand_shrinks_as_far_as_a_scenario():
    run = conform([*TOY, "pass-too-few"], Selection(ids=("generated/hand-*",), generated=60))
    ((rule, case),) = [(fault.rule, fault.shortest.case) for fault in run.faults]
    assert min(len(item.case.moves) for item in run.faults[0].items) > 30
    assert (rule, len(case.moves), len(case.hands)) == ("play-on-after-out", 3, 4)


@pytest.mark.parametrize(
    ("declared", "game", "rule"),
    [
        ("high-rank=A", Altered("high-rank=2"), "aces-high"),
        ("revolution=four", Altered("revolution=none"), "revolution"),
        ("forbidden-finish=top", Altered("forbidden-finish=none"), "forbidden-finish"),
        ("standard", Altered("passing=one-turn"), "pass-locks-out"),
        ("standard", Altered("equal=skips"), "equal-allowed"),
        ("standard", Altered("suit-lock=yes"), "suits-do-not-count"),
        ("standard", Altered("must-play=yes"), "free-pass"),
        ("standard", Altered("points=3/1"), "points"),
        (
            "standard",
            Altered(alter=lambda reply: reply._replace(finish=reply.finish and reply.finish[:-1])),
            "last-player",
        ),
    ],
)
def test_a_changed_rule_is_blamed(declared, game, rule):
    run = run_suite(game, Rules.parse(declared), SCENARIOS_ONLY)
    assert [fault.rule for fault in run.faults] == [rule]
    assert run.faults[0].as_if == (game.changes or None)


def test_an_independent_game_passes():
    switches = ["exchange", "jokers=2", "clears=8", "suit-lock=yes", "equal=skips", "passing=one-turn"]
    run = conform([*TOY, *switches], Selection())
    assert run.passed
    assert len(run.results) > 800


@pytest.mark.parametrize("preset", PRESETS)
def test_our_adapter_passes(preset):
    assert conform([sys.executable, "-m", "president", "adapter", "--rules", preset], Selection(generated=60)).passed


def test_the_javascript_game_passes(require):
    run = conform([require("node"), str(DOCS / "javascript/adapter.js")], Selection())
    assert (run.passed, run.faults, run.having("skipped")) == (True, [], [])


def test_the_template_is_short_and_passes():
    assert len((DOCS / "adapter.py").read_text().splitlines()) < 50
    assert conform([sys.executable, str(DOCS / "adapter.py")], Selection(generated=30)).passed


@pytest.mark.parametrize("players", [(2,), (3,), (5, 6)])
def test_a_basic_adapter_gets_only_basic_cases(players):
    greeting = Greeting("classic", players, frozenset())
    rules = rules_to_test(greeting, None)
    cases = [item.case for item in Selection(generated=60).items(rules, greeting) if isinstance(item, SuiteCase)]
    assert len(cases) > 300
    for case in cases:
        request = wire.write_case(case)
        assert list(request) == ["rules", "hands", "leader", "moves"]
        assert len(case.hands) in players and all(case.hands) and case.leader is not None
        assert Counter(sum(case.hands, ())) <= Counter(ranking_of(rules).pack)
        assert all(len(move) == 2 and "=" not in "".join(move[1]) for move in request["moves"])


def test_every_scenario_is_exported_or_accounted_for(exported):
    ids = [each["id"] for each in exported["cases"] + exported["left_out"]]
    assert len(ids) == len(set(ids))
    assert {scenario.id for scenario in scenarios()} <= set(ids)
    reasons = Counter(each["reason"] for each in exported["left_out"])
    assert set(reasons) <= {ABOUT_THE_LOG, NO_MOVES, NOT_CONCRETE}
    assert reasons[NO_MOVES] + reasons[NOT_CONCRETE] < len(ids) / 50
    assert {case["rule"] for case in exported["cases"]} <= set(rule_titles())


def test_exported_cases_are_answered_alike_by_the_adapter_and_the_referee(exported):
    for case in exported["cases"]:
        assert respond(case["request"], Greeting()) == case["expected"]
    for case in exported["cases"][::4]:
        ruling = check(oracle.write_case_log(wire.read_case(case["request"]))).ruling
        assert (ruling and ruling.code.replace("game-over", "hand-over")) == case["expected"].get("code"), case["id"]


def test_a_case_does_not_depend_on_the_others(exported):
    for case in exported["cases"][::400] + exported["cases"][-3:]:
        alone = json.loads(CliRunner().invoke(president, ["export", "--id", case["id"]]).output)
        assert case in alone["cases"]


def test_the_export_fits_its_schema(exported):
    validator = Draft202012Validator(SCHEMAS["export"])
    validator.validate(exported)
    first = exported["cases"][0]
    for request in ({"hands": [["5"], ["6C"]]}, {"hands": [[], ["6C"]]}, {"moves": [[0]]}):
        assert not validator.is_valid(exported | {"cases": [first | {"request": first["request"] | request}]})


@pytest.mark.parametrize("name", SCHEMAS)
def test_the_published_schema_is_current(name):
    Draft202012Validator.check_schema(SCHEMAS[name])
    published = (DOCS / f"{name}.schema.json").read_text()
    assert published == CliRunner().invoke(president, ["export", "--schema", name]).output


def test_the_protocol_page_is_true():
    page = (DOCS / "protocol.md").read_text("utf-8")
    exchanges = [tuple(map(json.loads, pair)) for pair in re.findall(r"^> (.*)\n< (.*)$", page, re.MULTILINE)]
    assert len(exchanges) == len(re.findall("^< ", page, re.MULTILINE)) > 6
    validator = Draft202012Validator(SCHEMAS["protocol"])
    assert not validator.is_valid({"accepted": "1", "to_move": 1, "leading": False})
    validator.validate({"accepted": 1, "to_move": 1, "leading": False, "finish": None})
    for request, reply in exchanges:
        validator.validate(request)
        validator.validate(reply)
        if "hello" not in request:
            case = wire.read_case(request)
            can = frozenset(extra for extra, field in {"codes": "code", "scores": "scores"}.items() if field in reply)
            assert oracle.difference(case, oracle.answer(case, can), wire.read_reply(reply, case, can)) is None
    assert all(f"### `{extra}`" in page for extra in EXTRAS)
    listed = re.findall(r"`([a-z-]+)`", page.partition("in this order:")[2].partition("The [page")[0])
    assert listed == [code for code in RULING_CODES if code not in ("game-over", "not-in-pack", "too-many-copies")]
