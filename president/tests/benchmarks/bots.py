"""How strong the bots are, how long a hint takes, and how a simulation grows.

python president/tests/benchmarks/bots.py [steady] [search] [hints] [growth] [--hands N] [--seed N]
"""

import argparse
import resource
import statistics
import subprocess
import sys
import time

from president.bots.practice import Practice
from president.bots.simulation import Simulation
from president.bots.simulation.workers import cores
from president.rules.presets import PRESETS

SETTINGS = {"first hands": "standard, game-hands=1", "games of eight": "standard"}
LARGE = "daifugo, decks=2, jokers=4, ranked-jokers=no, wild-rank=2, sequences=any-suit, multiple-sequences=yes"


def strength(bot, opponent, hands, seed):
    for setting, rules in SETTINGS.items():
        share = Simulation(rules, hands, seed, bots=[bot, opponent]).run(cores())["by_player"][0]["president"]
        print(
            f"{bot} against three {opponent}, {setting}: President in {share['value']:.1%} "
            f"({share['low']:.1%} to {share['high']:.1%}) of {hands:,} hands",
            flush=True,
        )


def hints(seed):
    for rules in (*PRESETS, LARGE):
        practice, seconds = Practice(f"{rules}, game-hands=2", seed=seed), []
        while (state := practice.state())["phase"] != "game-over":
            if state["phase"] == "hand-over":
                practice.next_hand()
                continue
            start = time.process_time()
            hint = practice.hint()
            seconds += [time.process_time() - start] * (len(state["moves"]) + state["can_pass"] > 1)
            practice.move(hint["move"])
        print(f"hint, {rules}: median {statistics.median(seconds):.2f} s, longest {max(seconds):.2f} s of CPU")


def growth(hands, seed):
    spent = 0
    for count in hands // 100, hands // 10, hands:
        command = ["president", "simulate", "--hands", str(count), "--seed", str(seed), "--jobs", "1"]
        subprocess.run([sys.executable, "-m", *command], check=True, stdout=subprocess.DEVNULL)
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        seconds, spent = usage.ru_utime + usage.ru_stime - spent, usage.ru_utime + usage.ru_stime
        megabytes = usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
        print(f"simulate, {count:,} hands in one process: {seconds:.1f} s of CPU, {megabytes:.0f} MB", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["steady", "search", "hints", "growth"])
    parser.add_argument("--hands", type=int)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    parts = {
        "steady": lambda: strength("steady", "random", given.hands or 8000, given.seed),
        "search": lambda: strength("search", "steady", given.hands or 400, given.seed),
        "hints": lambda: hints(given.seed),
        "growth": lambda: growth(given.hands or 1_000_000, given.seed),
    }
    if unknown := set(given.parts) - set(parts):
        parser.error(f"choose among {', '.join(parts)}, not {', '.join(sorted(unknown))}")
    for part in given.parts:
        parts[part]()


if __name__ == "__main__":
    main()
