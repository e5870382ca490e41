"""Links into the interactive pages. `docs/assets/apps/link.js` reads them, and `docs/referee.md` gives the form."""

from urllib.parse import urlencode


def fragment(log: str = "", rules: str = "") -> str:
    """What follows the page's address. The version comes last, so that a link that was cut short can be told."""
    return "#" + urlencode({key: value for key, value in (("log", log), ("rules", rules), ("v", "1")) if value})
