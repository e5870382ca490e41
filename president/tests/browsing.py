"""What the tests of the interactive pages do in a browser."""

import json

from playwright.sync_api import expect

KEPT = "president-table-1"
MARKUP = "<img src=x>"
SIX = ["Maya", "Tom", "Ben", "Priya", "Jean Luc", "さくら"]
expect.set_options(timeout=30_000)


def press(page, *labels):
    for label in labels:
        page.get_by_role("button", name=label, exact=True).click()


def finish(page, *names):
    for name in names:
        page.get_by_role("group", name="Finishing order").get_by_role("button", name=name).click()


def unfold(page, summary):
    page.locator("summary", has_text=summary).click()


def name_players(page, names):
    page.get_by_label("Players in order of play").fill(names)
    press(page, "Seat them")


def copied(page, label):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, label)
    expect(page.locator(".said")).to_have_text("Copied.")
    return page.evaluate("navigator.clipboard.readText()")


def kept(page):
    return json.loads(page.evaluate(f"localStorage.getItem('{KEPT}')") or "{}")


def keep(page, **table):
    """The device has this table from an earlier visit."""
    page.add_init_script(f"localStorage['{KEPT}'] ??= {json.dumps(json.dumps(table))}")


def inspect(page, axe):
    """Nothing serious for axe-core, and no sideways scrolling: on a phone in dark, and at 320 px too."""
    size = page.viewport_size
    if size["width"] < 600:
        page.evaluate("document.body.dataset.mdColorScheme = 'slate'")
        page.set_viewport_size(size | {"width": 320})
    assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
    axe(page)
    page.set_viewport_size(size)
