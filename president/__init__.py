"""The executable rulebook of the card game President."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from president.api import *  # noqa: F403
else:
    # Loaded on first use, so that the command is already catching Ctrl-C while it loads.
    def __getattr__(name):
        import president.api as api

        if name not in (*api.__all__, "__all__"):
            raise AttributeError(f"module 'president' has no attribute {name!r}")
        return getattr(api, name)

    def __dir__():
        return __getattr__("__all__")
