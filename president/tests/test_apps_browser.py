"""The Referee, the rule sheet and Practice, in a real browser."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from president import Rules, check
from president.referee.sheet import sheet
from president.rulebook.apps.link import fragment

# Links that people already hold. Never change one: add another.
SAVED_LINK = "referee/#log=players%3A+Zo%C3%AB+Ben+Cho+Dee%0AZo%C3%AB+8%E2%99%A5%2C+Ben+8%2C+Dee+9&rules=standard%2C+equal%3Dskips&v=1"  # noqa: E501
SAVED_SHEET = "table/#rules=college%2C+jokers%3D2&v=1"
MARKUP = "<img src=x>"
phone_only = pytest.mark.parametrize("screen", ["phone"])
expect.set_options(timeout=30_000)


@pytest.fixture(autouse=True)
def needs_pyodide(require):
    require("npm")


@pytest.fixture
def inspect(page, screen, axe):
    """Checks the page as it stands: in dark on the phone, and in light on the desktop."""
    page.emulate_media(color_scheme="dark" if screen == "phone" else "light")

    def look():
        assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
        axe(page)

    return look


def press(page, *labels):
    for label in labels:
        page.get_by_role("button", name=label, exact=True).click()


def copied(page, label):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    press(page, label)
    expect(page.locator(".said")).to_have_text("Copied.")
    return page.evaluate("navigator.clipboard.readText()")


def test_the_referee_rules_on_moves_that_are_tapped_or_typed(page, inspect):
    page.goto("referee/")
    log, headline = page.get_by_label("What was played?"), page.locator(".headline")
    press(page, "5", "hearts", "5", "Play", "2", "Play")  # before Python has started: no tap may be lost
    expect(log).to_have_value("Ada 5H 5, Ben 2")
    expect(headline).to_contain_text("Not legal" + check("Ada 5H 5, Ben 2").ruling.message)
    expect(page.locator("mark")).to_have_text("Ben 2")
    expect(page.locator(".steps .refused").get_by_role("img")).to_have_accessible_name("2")
    expect(page.locator(".comparison li.legal")).to_contain_text("college")
    rule = headline.get_by_role("link").evaluate("link => link.href")
    assert 'id="same-count"' in page.request.get(rule).text()
    inspect()

    press(page, "Try it: bomb=2")
    expect(headline).to_contain_text("LegalBen is to lead.")
    expect(headline).to_contain_text("Judged under: standard, bomb=2")
    expect(page.locator(".steps")).to_contain_text("Ben's 2 is a bomb")
    assert copied(page, "Copy link").endswith(fragment("Ada 5H 5, Ben 2", "standard, bomb=2"))

    press(page, "Undo", "Names…")
    page.get_by_label("Players in order of play").fill("Eve, Fay, Gus Hal, Dee")
    press(page, "Seat them", "Gus Hal", "Pass")
    expect(log).to_have_value("players: Eve, Fay, Gus Hal, Dee\nEve 5H 5, Gus Hal: pass")

    log.fill("rules: classic\nAda 7, Ben 7")
    press(page, "Use the log’s")
    expect(headline).to_contain_text(check("Ada 7, Ben 7", "classic").ruling.message)
    expect(page.locator("summary .rule-string")).to_have_text("classic")
    log.fill("😀: 5, Ben 1")
    expect(headline).to_contain_text("Cannot rule")
    expect(page.locator("mark")).to_have_text("1")

    press(page, "Start again", "Ben cannot come back in")
    expect(headline).to_contain_text(check(log.input_value()).ruling.title)
    page.go_back()
    page.go_back()
    expect(log).to_have_value("😀: 5, Ben 1")


@phone_only
def test_a_saved_log_opens_as_it_does_for_the_command_and_no_key_turns_the_page(page):
    page.goto("referee/")
    for encoding, words in [("cp1252", "not UTF-8"), ("utf-16", "Ben is to answer Zoë's 8")]:
        saved = {"name": "a.plog", "mimeType": "text/plain", "buffer": "Ben 5, Zoë 6, Ben 7, Zoë 8".encode(encoding)}
        page.locator("input[type=file]").set_input_files(saved)
        expect(page.locator(".results")).to_contain_text(words)
    page.get_by_role("button", name="Start again").press("n")
    press(page, "Start again")
    expect(page.get_by_label("What was played?")).to_have_value("")
    assert "/referee/" in page.url


def test_a_shared_link_opens_on_its_ruling(page, inspect):
    page.goto(SAVED_LINK)
    headline, alert = page.locator(".headline"), page.locator("#app > .problem")
    expect(headline).to_contain_text("LegalZoë is to answer Dee's 9.")
    expect(headline).to_be_in_viewport()
    expect(page.locator(".steps")).to_contain_text("Cho is skipped")

    (documented,) = re.findall("referee/#.*", (Path(__file__).parents[2] / "docs/referee.md").read_text("utf-8"))
    page.goto(documented)
    expect(headline).to_contain_text("LegalBen is to lead.")

    page.goto("referee/" + fragment(f"{MARKUP}: 5 5, {'W' * 60}: 2"))
    expect(headline).to_contain_text(f"{MARKUP} led a pair")
    expect(page.locator(".comparison li").first).to_contain_text(MARKUP)
    inspect()
    assert page.locator("#app img").count() == 0
    page.goto("referee/" + fragment("Ada 5", MARKUP))
    expect(headline).to_contain_text("Cannot rule")
    expect(page.locator("summary .rule-string")).to_have_text(MARKUP)
    assert page.locator("#app img").count() == 0

    for link, words in [
        (SAVED_LINK[:-30], "cut short"),
        ("referee/#log=%E2%99&v=1", "damaged"),
        ("referee/#log=Ada+5&v=2", "newer version"),
        ("referee/" + fragment("Ada 5, " * 20_000), "too long"),
    ]:
        page.goto(link)
        expect(alert).to_contain_text(words)
        expect(headline).to_have_count(0)


def test_five_answers_make_a_sheet_to_print_or_send(page, inspect):
    page.goto("table/")
    string = page.locator(".sheet code")
    for answer in ["skips the next player", "may still play later", "Playing 2s clears", "also wild", "No cards are"]:
        page.locator(".choice", has_text=answer).click()
    rules = "standard, jokers=2, joker-play=wild, equal=skips, passing=one-turn, clears=2, exchange=none"
    expect(string).to_have_text(rules)
    expect(page.locator(".sheet li a")).to_have_text([item.sentence for item in sheet(rules).items])
    assert copied(page, "Copy link").endswith(fragment(rules=rules))

    page.get_by_role("radio", name="Classic").check()
    page.locator("summary", has_text="Every other rule").click()
    page.get_by_label("Find a rule").fill("eight cut")
    expect(page.locator(".option:visible")).to_have_count(1)
    page.locator("[name=clears]").select_option("something else…")
    page.locator(".option:visible input").fill("8/qh")
    page.keyboard.press("Enter")
    expect(string).to_have_text("classic, clears=8/QH")
    page.get_by_label("Find a rule").fill("joker")
    page.locator("[name=jokers]").select_option("1")
    expect(page.locator(".rules-form .problem")).to_contain_text("ranked-jokers=yes needs jokers=2")
    expect(string).to_have_count(0)
    inspect()
    press(page, "Change that too")
    expect(string).to_have_text(str(Rules.parse("classic, jokers=1, ranked-jokers=no, clears=8/QH")))

    page.goto(SAVED_SHEET)
    expect(string).to_have_text("college, jokers=2")
    expect(page.get_by_role("checkbox", name="A lone 2")).to_be_checked()
    inspect()
    page.goto("table/" + fragment(rules="daifugo"))
    expect(string).to_have_text("daifugo")
    page.emulate_media(media="print")
    expect(page.locator("#app :is(button, input):visible")).to_have_count(0)
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 1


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


def test_a_whole_practice_hand_and_the_exchange(page, screen, inspect):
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
    inspect()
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
    inspect()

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


@phone_only
def test_what_is_typed_while_a_tap_waits_for_python_is_kept(page):
    held = []
    page.context.route("**/*.gzip", lambda route: held.append(route))
    with page.context.expect_event("request", lambda request: request.url.endswith(".gzip")):
        page.goto("referee/")
    press(page, "9", "Play")
    log = page.get_by_label("What was played?")
    log.fill("Ada 5")
    held[0].continue_()
    expect(log).to_have_value("Ada 5, Ben 9")


@phone_only
def test_a_failed_download_is_explained(page):
    page.context.route("**/*.gzip", lambda route: route.fulfill(body="not what was asked for"))
    page.goto("referee/")
    expect(page.locator(".loading")).to_contain_text("The rules engine could not start")
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
