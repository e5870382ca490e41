"""What the pages ask of the package, as JSON. It runs in the browser, and judges nothing itself."""

import json
from collections.abc import Callable

from president.errors import PresidentError
from president.rulebook.apps.bridge import agreeing, editing, lesson, naming, practice, referee, score, table

_CALLS: dict[str, Callable[..., object]] = {
    **agreeing.CALLS,
    **editing.CALLS,
    **lesson.CALLS,
    **naming.CALLS,
    **referee.CALLS,
    **score.CALLS,
    **table.CALLS,
    **practice.CALLS,
}


def call(name: str, arguments: str) -> str:
    """The answer has a `result`, or a `problem` to show to the person."""
    try:
        return json.dumps({"result": _CALLS[name](**json.loads(arguments))})
    except PresidentError as error:
        return json.dumps({"problem": str(error)})
