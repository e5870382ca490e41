"""Refused whole-hand logs under random rule sets: `president check --json` against the bare verdict."""

import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from president.tests.refusals import refused_log

LOGS = 200
BARE = "import sys, president\nfor name in sys.argv[1:]: president.check(open(name, encoding='utf-8').read()).legal"


def cost(command, files):
    """Processor time for each file, in a new process, less what it takes to start and rule on the first."""
    times = []
    for some in files[:1], files:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        output = subprocess.run([sys.executable, *command, *some], capture_output=True, text=True).stdout
        times.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
    return (times[1] - times[0]) / (len(files) - 1), output


logs = list(filter(None, (refused_log(seed, least_played=0.7) for seed in range(LOGS))))
with tempfile.TemporaryDirectory() as folder:
    files = [Path(folder, f"{number}.plog") for number in range(len(logs))]
    for file, log in zip(files, logs, strict=True):
        file.write_text(log, "utf-8")
    bare, _ = cost(["-c", BARE], files)
    whole, output = cost(["-m", "president", "check", "--json"], files)
rulings = [json.loads(line)["ruling"] for line in output.splitlines()]
offered = sum(bool(ruling and ruling["ways_out"]) for ruling in rulings)
print(f"{len(rulings)} logs, {offered} with a way out")
print(f"bare verdict {bare * 1000:.1f} ms, check --json {whole * 1000:.1f} ms: {whole / bare:.1f} times")
