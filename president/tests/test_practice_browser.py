"""Practice, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from president import check
from president.rulebook.apps.link import fragment
from president.tests.browsing import MARKUP, inspect, press

phone_only = pytest.mark.parametrize("screen", ["phone"])


@pytest.fixture(autouse=True)
def needs_pyodide(require):
    require("npm")


# Plays the first listed move, or passes, until the hand is over. In the page, as a round trip a tap is slow.
PLAY_ON = """async () => {
  const find = (selector) => document.querySelector(selector);
  for (let turns = 0; turns < 100 && !find(".standings"); turns++) {
    find(".plays .key")?.click();
    (find("[data-key=main]:enabled") ?? find("[data-key=pass]")).click();
    while (find(".game[aria-busy]")) await new Promise((resolve) => setTimeout(resolve, 5));
    find("[data-key=skip]")?.click();
  }
}"""


def saved_log(page):
    with page.expect_download() as download:
        press(page, "Save the log")
    return download.value.path().read_text("utf-8")


def holding(page):
    return page.locator(".holding .key").evaluate_all("keys => keys.map(key => key.dataset.name)")


def test_a_whole_practice_hand_and_the_exchange(page, screen, axe):
    rules = {"phone": "standard", "desktop": "daifugo"}[screen]
    page.goto("practice/" + fragment(rules=rules))
    page.get_by_label("Your name").fill(MARKUP)
    page.locator("summary", has_text="More").click()
    page.get_by_label("Deal number").fill("3")
    press(page, "Deal")
    advice, hint = page.locator(".advice"), page.get_by_role("button", name="Hint")
    expect(hint).to_be_visible()
    dealt, at_start = holding(page), page.locator(".game").evaluate("game => game.outerHTML")

    page.locator(".holding .key").first.click()
    page.locator(".holding .key").nth(6).click()
    press(page, "Play")
    expect(advice).to_contain_text(re.compile("Try again.*Rule: "))
    assert holding(page) == dealt
    inspect(page, axe)
    hint.click()
    expect(advice).to_contain_text(re.compile(r"Hint: .* \w+ \w+ \w+"))
    early = check(saved_log(page))
    assert early.legal
    assert early.to_move == MARKUP

    page.evaluate(PLAY_ON)
    verdict = check(saved_log(page))
    assert (verdict.legal, verdict.rules.preset) == (True, rules)
    expect(page.locator(".standings tbody th")).to_have_text(verdict.finish)
    expect(page.locator(".prompt")).to_contain_text(f"You are {verdict.titles[MARKUP]}.")
    assert page.locator("#app img").count() == 0
    inspect(page, axe)

    # Now that the deal is known: nothing that the others still held at the first turn was on the page.
    played = {str(card) for _, move in early.game.record.moves for card in move}
    everyones = set(re.findall(r"\b(?:10|[2-9JQKA])[CDHS]\b", verdict.replay.log.text))
    drawn = re.findall(r"(10|[2-9JQKA])(?:</b><i>)?([♣♦♥♠])", at_start)
    shown = {rank + "CDHS"["♣♦♥♠".index(suit)] for rank, suit in drawn}
    assert len(everyones) == 52
    assert shown & everyones == ({*dealt} | played) & everyones

    press(page, "Next hand")
    expect(page.locator(".prompt")).to_contain_text("The exchange.")
    hint.click()
    expect(advice).to_contain_text("Hint: give")
    press(page, "Give")
    expect(page.locator(".history")).to_contain_text(f"{MARKUP} gives")
    if screen == "phone":
        after = holding(page)
        page.reload()
        expect(hint).to_be_visible()
        assert holding(page) == after


@phone_only
def test_a_table_that_the_rules_do_not_allow_is_offered_the_change(page):
    page.goto("practice/")
    page.locator(".pair select").select_option("3")
    press(page, "Deal", "Add min-players=3 and deal")
    expect(page.locator(".seats li")).to_have_count(3)
