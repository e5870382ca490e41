"""The reading pages in a real browser. The `page` fixture adds its own checks to every test."""

import re

import pytest
from playwright.sync_api import expect

from president.catalogue.features import scenarios
from president.rulebook.links import url
from president.spec.steps import build

# One page of each kind, with something that only a working page shows.
KINDS = {
    "": "A lone 2 does not answer a pair",
    "learn/": "1 of 10",
    "rules/": "Two plays in the same suits lock the trick to them",
    "rules/house-rules/leads-and-exchange/": "Played in big-two",
    "arguments/": "Yes in classic, college and big-two",
    "arguments/presets/": "locks-out",
    "arguments/disputed/": "Read the other way, the second ace is refused",
    "options/": "hachi-giri",
    "conformance/protocol/": "hello",
    "codes/": "The player has already passed in this trick.",
}
OPEN_FOLDS = "count => [...document.querySelectorAll('article details')].slice(0, count).forEach(d => d.open = true)"
on_a_phone = pytest.mark.parametrize("screen", ["phone"])


@pytest.mark.parametrize(("screen", "scheme"), [("phone", "dark"), ("desktop", "light")])
@pytest.mark.parametrize("address", KINDS)
def test_each_kind_of_page_is_accessible_and_loads_no_python(page, axe, address, scheme):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.emulate_media(color_scheme=scheme)
    page.goto(address)
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate" if scheme == "dark" else "default")
    expect(page.locator("article").get_by_text(KINDS[address]).first).to_be_visible()
    assert not [each for each in requests if re.search("pyodide|wasm|/apps/", each)]
    # The long pages repeat themselves, and axe is slow.
    page.evaluate("document.querySelectorAll('article > :nth-child(n + 20)').forEach(each => each.remove())")
    page.evaluate(OPEN_FOLDS, 2)
    axe(page)


@on_a_phone
def test_nothing_is_wider_than_a_phone_even_unfolded(page):
    too_wide = """() => [document.documentElement, ...document.querySelectorAll('.example, .presets td')]
        .filter(box => box.scrollWidth > box.clientWidth).map(box => box.textContent.slice(0, 80))"""
    # Whole deals and long rule strings are the widest things that are drawn.
    for address in (url("deal"), url("sensible-rules"), "arguments/presets/"):
        page.goto(address)
        page.evaluate(OPEN_FOLDS, 10_000)
        assert page.evaluate(too_wide) == [], address


def test_the_quiz_marks_each_answer_gives_the_reason_and_starts_again(page, axe):
    asked = [scenario for scenario in scenarios() if "quiz" in scenario.tags]
    page.goto("learn/")
    quiz = page.locator(".quiz")
    for number, scenario in enumerate(asked, 1):
        legal = build(text for _, text in scenario.steps).checkpoints[0].code is None
        expect(quiz.locator(".question:visible")).to_contain_text(f"{number} of {len(asked)}")
        assert not re.search("refused|Rule:|It is", quiz.inner_text())
        is_right = number > 3
        quiz.get_by_role("button", name="Legal" if legal == is_right else "Not legal", exact=True).click()
        said = f"{'Right' if is_right else 'Not quite'}. It is {'legal' if legal else 'not legal'}."
        expect(quiz.get_by_role("status")).to_contain_text(said)
        expect(quiz.get_by_role("link", name="Rule:")).to_be_visible()
        expect(quiz.get_by_role("button", name="Not legal")).to_be_disabled()
        if scenario.id == "single-two-on-a-pair":
            expect(quiz).to_contain_text("Ada led a pair, so Ben needs a pair")
        if number < len(asked):
            page.keyboard.press("Enter")
    expect(quiz).to_contain_text(f"You got {len(asked) - 3} of {len(asked)}.")
    axe(page)
    quiz.get_by_role("button", name="Start again").click()
    expect(quiz.locator(".question:visible")).to_contain_text("1 of")
    expect(quiz.get_by_role("button", name="Not legal")).to_be_enabled()


def test_the_quiz_can_be_read_without_scripts(browser, site_url):
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto(f"{site_url}learn/")
        question = page.locator('[data-scenario="single-two-on-a-pair"]')
        expect(question.get_by_text("Ada led a pair")).to_be_hidden()
        question.get_by_text("The answer").click()
        expect(question.get_by_text("Ada led a pair")).to_be_visible()


def test_a_bare_id_leads_to_its_example_unfolded_with_the_gherkin_a_tap_away(page, site_url):
    page.goto("rules/#count-holds-all-trick")
    page.wait_for_url(site_url + url("count-holds-all-trick"))
    example = page.locator(".example:has(#count-holds-all-trick)")
    expect(example.locator(".refused").get_by_role("img", name="ace")).to_be_in_viewport()
    expect(example.get_by_text("Given the standard rules")).to_be_hidden()
    example.get_by_text("The test behind it").click()
    expect(example.get_by_text("Given the standard rules")).to_be_visible()


@on_a_phone
def test_the_keyboard_opens_the_menu_and_never_lands_on_anything_unseen(page, axe, site_url):
    is_seen = """() => { const { x, y, height } = document.activeElement.getClientRects()[0];
        return document.activeElement.contains(document.elementFromPoint(x + 4, y + height / 2)) }"""
    page.set_viewport_size({"width": 320, "height": 600})
    page.goto("rules/basics/going-out/")
    menu = page.get_by_role("navigation", name="Menu")
    page.get_by_label("Menu").first.focus()
    for keys in (["Tab"] * 6, ["Enter"] + ["Tab"] * 45):
        page.get_by_label("Menu").first.focus()
        for key in keys:
            page.keyboard.press(key)
            page.wait_for_function(f"document.activeElement.matches('.md-option, .headerlink') || ({is_seen})()")
        expect(menu).to_be_hidden()
    page.get_by_label("Menu").first.press("Enter")
    expect(menu.get_by_role("link", name="Going out", exact=True).first).to_have_attribute("aria-current", "page")
    axe(page)
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url(site_url)


@on_a_phone
def test_no_code_box_scrolls_sideways_at_320_px(page):
    page.set_viewport_size({"width": 320, "height": 600})
    for address in ("settle/", "notation/", "conformance/", "api/"):
        page.goto(address)
        page.evaluate(OPEN_FOLDS, 100)
        assert set(page.locator("pre > code").evaluate_all("all => all.map(c => c.scrollWidth - c.clientWidth)")) == {0}


@on_a_phone
def test_back_finds_the_same_folds_open_and_the_same_place(page):
    page.goto(url("same-count").partition("#")[0])
    fold = page.locator("details.more").nth(2)
    fold.locator("> summary").click()
    example = fold.locator(".example").last
    example.scroll_into_view_if_needed()
    page.goto("options/")
    page.go_back()
    expect(page.locator("details.more[open]")).to_have_count(1)
    expect(example).to_be_in_viewport()


def test_search_finds_house_rules_by_nickname(page, screen):
    page.goto("learn/")
    page.get_by_role("button", name="Search").click()
    box = page.get_by_role("textbox", name="Search")
    nicknames = {
        "shibari": "suit-lock",
        "eight cut": "clearing-cards",
        "miyako-ochi": "fall",
        "j-back": "reverse-trick",
    }
    for nickname, rule in nicknames.items():
        box.fill(nickname)
        best = page.locator("dialog.search li:first-child > a")
        expect(best.and_(page.locator(f'[href$="{url(rule)}"]'))).to_be_visible(timeout=15_000)


def test_a_missing_page_is_styled_and_leads_home_under_a_sub_path(browser, site_url, axe):
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        assert page.goto(f"{site_url}rules/no/such/page/").status == 404
        expect(page.locator("body")).to_have_css("background-color", "rgb(27, 94, 69)")
        expect(page.get_by_role("link", name="Go to the rulebook")).to_have_attribute("href", site_url)
        axe(page)
