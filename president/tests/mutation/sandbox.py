"""Runs trials on a mutant in a forked process. No source file is changed.

The parent only imports the package and parses logs, so every child starts with the engine's caches cold.
"""

import ast
import gc
import importlib
import os
import pickle
import resource
import signal
import sys
from collections import defaultdict
from pathlib import Path
from types import CodeType, FunctionType
from typing import NamedTuple

PACKAGE = Path(__file__).resolve().parents[2]
ENGINE = (*sorted(PACKAGE.glob("engine/*.py")), PACKAGE / "rules/plays.py")  # which matches plays to their names
TRIALS = "president.tests.mutation.trials"
CPU_SECONDS, BYTES = 2, 2**30  # for one trial; the slowest needs a small part of each
HUNG = "hung"


def forked(work, *arguments):
    """The result of `work` in a child process, or HUNG if a trial ran out of time."""
    read, write = os.pipe()
    if not (child := os.fork()):
        try:
            resource.setrlimit(resource.RLIMIT_AS, (BYTES, BYTES))
            with os.fdopen(write, "wb") as pipe:
                pickle.dump(work(*arguments), pipe)
        except Exception:
            sys.excepthook(*sys.exc_info())
        finally:
            os._exit(0)
    os.close(write)
    with os.fdopen(read, "rb") as pipe:
        result = pipe.read()
    return HUNG if os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]) == -signal.SIGPROF else pickle.loads(result)


def traced(work, *arguments):
    """The result of `work`, and the lines that it ran in each of the engine's files."""
    lines, engine = defaultdict(set), set(map(str, ENGINE))

    def on_line(frame, _event, _argument):
        lines[frame.f_code.co_filename].add(frame.f_lineno)
        return on_line

    sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename in engine else None)
    try:
        return work(*arguments), {name: frozenset(some) for name, some in lines.items()}
    finally:
        sys.settrace(None)


class Sandbox:
    """Imports the package anew, to have empty caches and to see which functions run before any trial."""

    def __init__(self, logs):
        for name in _ours():
            del sys.modules[name]
        self._started = set()
        sys.setprofile(lambda frame, *_: self._started.add(_name(frame.f_code)))
        self._trials = importlib.import_module(TRIALS)
        self._trials.parse(logs)
        sys.setprofile(None)
        self._modules = [_Module.of(each) for each in _ours().values() if each.__file__]
        live = {id(each.namespace) for each in self._modules}
        functions = (each for each in gc.get_objects() if isinstance(each, FunctionType))
        self._functions = {_name(each.__code__): each for each in functions if id(each.__globals__) in live}
        gc.freeze()

    def runs_at_start(self, mutant):
        return not mutant.function or (str(mutant.path), mutant.function) in self._started

    def baseline(self, trial, subject):
        """What the engine gives on cold caches, and the lines that it runs."""
        return forked(traced, getattr(self._trials, trial), subject)

    def first_difference(self, mutant, trial, subjects, expected):
        """The first subject for which the mutant gives something else, or None."""
        return forked(self._compare, mutant, trial, subjects, expected)

    def _compare(self, mutant, trial, subjects, expected):
        code, subject = compile(mutant.source(), str(mutant.path), "exec"), "(the import)"
        if not self.runs_at_start(mutant):
            self._patch(code, mutant.function)
        try:
            signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
            if self.runs_at_start(mutant):
                self._reload(code)
            for subject in subjects:
                signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS)
                if getattr(self._trials, trial)(subject) != expected[subject]:
                    return subject
        except Exception:
            return subject
        return None

    def _patch(self, code, function):
        for name in function.split("."):
            code = next(each for each in code.co_consts if isinstance(each, CodeType) and each.co_name == name)
        self._functions[_name(code)].__code__ = code

    def _reload(self, code):
        """Run the mutated module, and then each that depends on it."""
        changed = set()
        for module in self._modules:
            is_mutated = module.code.co_filename == code.co_filename
            if is_mutated or module.imports & changed:
                exec(code if is_mutated else module.code, module.namespace)
                changed.add(module.namespace["__name__"])


class _Module(NamedTuple):
    namespace: dict
    code: CodeType
    imports: set[str]

    @classmethod
    def of(cls, module):
        tree = ast.parse(Path(module.__file__).read_bytes())
        lines = [each for each in tree.body if isinstance(each, ast.ImportFrom)]
        imports = {each.module for each in lines} | {f"{each.module}.{a.name}" for each in lines for a in each.names}
        return cls(vars(module), compile(tree, module.__file__, "exec"), imports)


def _ours():
    """In the order in which they finished loading, so each comes after those that it imports."""
    return {name: each for name, each in sys.modules.items() if name.split(".")[0] == "president"}


def _name(code):
    return code.co_filename, code.co_qualname
