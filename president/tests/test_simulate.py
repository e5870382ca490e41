"""`president simulate`: its figures, their intervals, its logs and its workers."""

import json
import os
import random
import signal
import subprocess
import sys
from itertools import pairwise

import pytest
from click.testing import CliRunner

from president import check
from president.bots import simulation
from president.bots.simulation import Simulation
from president.bots.simulation.estimates import Ratio
from president.bots.simulation.workers import in_order
from president.cli.main import president
from president.cli.saving import save


def simulate(*arguments):
    return CliRunner().invoke(president, ["simulate", *map(str, arguments)])


def ratio(games):
    made = Ratio()
    for total, count in games:
        made.add_game(total, count)
    return made


def test_a_mean_has_students_interval():
    # By hand: mean 5, standard error sqrt(32 / 7 / 8), and t = 2.365 on seven degrees of freedom.
    assert ratio((each, 1) for each in [2, 4, 4, 4, 5, 5, 7, 9]).mean() == pytest.approx(
        (5, 3.213, 6.787, 8), abs=0.002
    )


def test_repeating_each_games_result_does_not_narrow_its_interval():
    wins = [1, 0, 0, 1, 0] * 20
    once, eight_times = ratio((won, 1) for won in wins).share(), ratio((8 * won, 8) for won in wins).share()
    assert eight_times[:3] == pytest.approx(once[:3])


def test_intervals_cover_the_truth_when_hands_of_one_game_are_alike():
    rng, covered = random.Random(1), 0
    for _ in range(1000):
        chances = [rng.choice([0.05, 0.55]) for _ in range(40)]
        share = ratio((sum(rng.random() < chance for _ in range(8)), 8) for chance in chances).share()
        covered += share.low < 0.3 < share.high
    assert 930 <= covered <= 975


def test_thin_evidence_gives_no_false_certainty():
    assert ratio([]).share() == (None, None, None, 0)
    assert ratio([(3, 8)]).share() == (0.375, None, None, 8)
    assert ratio([(0, 8)] * 10).share().high > 0.25


def test_the_figures_agree_with_the_logs(tmp_path):
    result = json.loads(simulate("--hands", 43, "--rules", "classic", "--logs", tmp_path / "new", "--json").output)
    verdicts = [check(path.read_text()) for path in sorted((tmp_path / "new").iterdir())]
    assert all(verdict.legal and not verdict.unchecked for verdict in verdicts)
    games = [verdict.game for verdict in verdicts]
    assert [game.hands_played for game in games] == [8, 8, 8, 8, 8, 3]
    finishes = [[*(record.previous for record in game.history[1:]), game.finish] for game in games]
    steps = [step for game in finishes for step in pairwise(game)]
    stays = sum(before[0] == after[0] for before, after in steps) / len(steps)
    escapes = sum(before[-1] != after[-1] for before, after in steps) / len(steps)
    assert (result["hands"], result["games"], result["president_stays"]["cases"]) == (43, 6, 37)
    assert result["president_stays"]["value"] == result["places_by_title"]["President"][0]["value"] == round(stays, 5)
    assert result["scum_escapes"]["value"] == round(escapes, 5)
    lines = [line for game in verdicts for line in game.replay.log.text.splitlines()]
    tricks = [line for line in lines if line and not any(word in line for word in (":", "hand", "holds", "gives"))]
    assert result["hand_length"]["tricks"]["value"] == round(len(tricks) / 43, 5)
    assert result["hand_length"]["moves"]["value"] == round(sum(line.count(",") + 1 for line in tricks) / 43, 5)
    without_twos = sum("holds" in line and " 2" not in line for line in lines)
    assert result["by_twos_dealt"][0]["president"]["cases"] == without_twos


@pytest.mark.parametrize("rules", ["standard", "college, game-points=7"])
def test_the_result_is_the_same_on_any_number_of_cores(rules, tmp_path, monkeypatch):
    monkeypatch.setattr(simulation, "_WORTH_SHARING", 0)
    outputs, logs = [], []
    for jobs in 1, 3:
        folder = tmp_path / str(jobs)
        arguments = "--rules", rules, "--hands", 101, "--bots", "steady,random", "--logs", folder
        outputs.append(simulate(*arguments, "--jobs", jobs, "--json").output)
        logs.append({path.name: path.read_text() for path in folder.iterdir()})
    assert (outputs[0], logs[0]) == (outputs[1], logs[1])
    assert sum(log.count("\nhand\n") for log in logs[0].values()) == json.loads(outputs[0])["hands"] == 101


def test_another_seed_gives_other_games():
    assert Simulation(hands=16, seed=1).run()["hand_length"] != Simulation(hands=16, seed=2).run()["hand_length"]


def test_a_game_that_would_never_end_is_cut_short(monkeypatch):
    monkeypatch.setattr(simulation, "LONGEST_GAME", 10)
    for rules in "standard, points=none, game-points=5", "standard, game-hands=50":
        assert Simulation(rules, 25).run()["games"] == 3


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--hands", 40], "The President stays"),
        (["--hands", 1], "One game is too few"),
        (["--hands", 2, "--rules", "standard, min-players=2", "--players", 2], "The Scum escapes"),
        (["--hands", 16, "--rules", "daifugo", "--players", 12, "--bots", "steady,random"], "Seat 12 (random)"),
        (["--hands", 16, "--rules", "standard, game-hands=1", "--rules", "big-two"], "== Side by side"),
    ],
)
def test_the_report_is_plain_text_in_a_pipe(arguments, words):
    result = simulate(*arguments)
    assert (result.exit_code, result.stderr) == (0, "")
    assert words in result.stdout
    assert "\x1b" not in result.stdout


def test_json_has_a_line_for_each_rule_set():
    lines = simulate("--hands", 8, "--rules", "classic", "--rules", "college", "--json").output.splitlines()
    assert [json.loads(line)["rules"] for line in lines] == ["classic, game-hands=8", "college, game-hands=8"]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["--rules", "standard", "--rules", "clasic"], "bad-rules"),
        (["--players", 8], "bad-setup"),
        (["--players", 4, "--bots", "steady," * 5], "bad-setup"),
        (["--bots", "stedy"], "bad-setup"),
        (["--bots", ""], "bad-setup"),
        (["--hands", 0], "bad-setup"),
        (["--hands", 10**12], "too-large"),
        (["--seed", "9" * 4299], "too-large"),
    ],
)
def test_bad_input_is_refused_before_any_game(arguments, code, tmp_path):
    result = simulate(*arguments, "--json", "--logs", tmp_path / "logs")
    assert (result.exit_code, json.loads(result.output)["ruling"]["code"]) == (2, code)
    assert not (tmp_path / "logs").exists()


def test_logs_are_never_overwritten(tmp_path):
    assert simulate("--hands", 8, "--logs", tmp_path).exit_code == 0
    (file,) = tmp_path.iterdir()
    before = file.read_text()
    again = simulate("--hands", 16, "--seed", 2, "--logs", tmp_path)
    assert again.exit_code == 2
    assert "already holds" in again.stderr
    with pytest.raises(FileExistsError):
        save(file, "other", replace=False)
    assert (list(tmp_path.iterdir()), file.read_text()) == ([file], before)


def test_a_worker_that_dies_is_reported():
    with pytest.raises(ChildProcessError):
        list(in_order(os._exit, 2, 2))


@pytest.mark.parametrize(("stop", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, -signal.SIGTERM)])
def test_stopping_leaves_whole_logs_and_no_worker(stop, status, tmp_path):
    command = [sys.executable, "-m", "president", "simulate", "--hands", "1000000", "--jobs", "2", "--logs", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, process_group=0) as process:
        while not (tmp_path / "rules-1-game-000003.plog").exists():
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.05)
        # A terminal sends Ctrl-C to every process; `kill` reaches only the first.
        (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
        # Workers share these pipes, so they close only when the last worker has gone.
        assert process.communicate(timeout=60) == (b"", b"")
    assert process.returncode == status
    files = list(tmp_path.iterdir() if stop == signal.SIGINT else tmp_path.glob("*.plog"))
    assert all(check(file.read_text()).game.over for file in files)
