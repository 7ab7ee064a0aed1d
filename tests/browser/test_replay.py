"""The replay page's address, keys and controls, and what it gives away."""

import re
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from playwright.sync_api import expect

import cardluck

from .looking import boxes, lie_apart, released, replay_of
from .person import laptop, phone

MATCH = {
    "game": "ligretto",
    "games": 1,
    "seed": 1,
    "players": [{"name": "Ann"}, {"name": "Ben"}, {"name": "Cleo"}],
    "rules": {"row": 3},
    "match": {"rounds": 2},
}
CONTROLS = "button:visible, input:visible, select:visible"
A_STEP = 450  # milliseconds, on the page's clock, which the tests move themselves


@pytest.fixture(scope="module")
def match(tmp_path_factory):
    return replay_of(MATCH, tmp_path_factory.mktemp("match"))


@pytest.fixture(scope="module")
def solitaire(tmp_path_factory):
    return released("klondike", tmp_path_factory.mktemp("alone"))


@pytest.fixture(params=["match", "solitaire"])
def told(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def visit(page):
    """Open a replay. Time stands still until a test lets it run."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    return lambda told, address="": page.goto(told.path.as_uri() + address)


def expect_step(page, told, chapter, step):
    expect(page.locator("#position")).to_have_value(str(step))
    expect(page.locator("#now")).to_contain_text(told.chapters[chapter].steps[step].text)
    assert page.locator("#chapter").evaluate("list => list.selectedIndex") == chapter


def address(page):
    return page.evaluate("location.hash")


def numbers(steps, words):
    return [number for number, step in enumerate(steps) if words in step.text]


@laptop
def test_a_bookmark_opened_in_the_same_tab_changes_the_table(page, visit, told):
    visit(told, "#1/20")
    bookmarked = page.locator("#table").aria_snapshot()
    visit(told, "#0/40")
    expect_step(page, told, 0, 40)
    assert page.locator("#table").aria_snapshot() != bookmarked
    page.go_back()
    expect_step(page, told, 1, 20)
    assert page.locator("#table").aria_snapshot() == bookmarked


@laptop
def test_the_address_follows_play_and_adds_nothing_to_the_history(page, visit, match):
    visit(match, "#1/10")
    entries = page.evaluate("history.length")
    page.click("#play")
    for step in (11, 12, 13):
        page.clock.run_for(A_STEP)
        assert address(page) == f"#1/{step}"
    assert page.evaluate("history.length") == entries
    visit(match, "#0/3")
    expect(page.locator("#play")).to_have_text("Play")
    page.clock.run_for(3 * A_STEP)
    expect_step(page, match, 0, 3)
    assert address(page) == "#0/3"


@laptop
def test_fast_play_changes_the_address_no_more_often_than_browsers_allow(page, visit, match):
    visit(match)
    page.evaluate("window.changes = 0; navigation.oncurrententrychange = () => changes++; null")
    page.get_by_label("Speed").select_option("8")
    page.click("#play")
    page.clock.run_for(8_000)
    page.click("#play")
    page.clock.run_for(1_000)
    step = int(page.input_value("#position"))
    assert address(page) == f"#0/{step}"
    assert 20 < page.evaluate("changes") < 50 < 100 < step


@laptop
def test_a_bad_address_opens_at_a_deal(page, visit, match):
    for typed, chapter in {
        "#1/999999": 1,
        "#2/5": 0,
        "#1": 1,
        "#-1/-1": 0,
        "#1/2.5": 1,
        "#length/constructor": 0,
        "#1/<b>%": 1,
        "#": 0,
    }.items():
        visit(match, typed)
        expect_step(page, match, chapter, 0)
        expect(page).to_have_url(re.compile(f"#{chapter}/0$"))


@laptop
def test_space_and_the_arrows_do_the_same_whatever_was_clicked(page, visit, match):
    visit(match, "#0/100")
    settings = (
        "[...document.querySelectorAll('select, [type=checkbox]')].map(c => c.checked ?? c.value)"
    )
    controls = page.locator(CONTROLS).all()
    assert len(controls) == 12
    for control in controls:
        control.click(force=True)
        page.keyboard.press("Escape")  # closes a list
        expect(control).to_be_focused()
        chosen = page.evaluate(settings)
        visit(match, "#0/0")
        expect_step(page, match, 0, 0)
        steps = match.chapters[0].steps
        brief = page.is_checked("#brief")
        shown = [
            n for n, step in enumerate(steps) if not brief or step.weight in ("move", "notable")
        ]

        for key, place in (("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1), ("Space", 1)):
            page.keyboard.press(key)
            assert page.input_value("#position") == str(shown[place])
        page.clock.run_for(A_STEP)
        page.keyboard.press("Space")
        page.clock.run_for(2 * A_STEP)
        expect_step(page, match, 0, shown[2])
        assert page.evaluate(settings) == chosen


@laptop
def test_every_control_can_be_used_by_keyboard_alone(page, visit, match):
    def tab_to(name):
        for _ in range(20):
            page.keyboard.press("Tab")
            if page.evaluate("document.activeElement.id") == name:
                return
        pytest.fail(f"Tab never reaches #{name}")

    visit(match)
    for name, key, place in (
        ("chapter", "ArrowDown", (1, 0)),
        ("position", "ArrowUp", (1, 1)),
        ("back", "Enter", (1, 0)),
        ("forward", "Enter", (1, 1)),
    ):
        tab_to(name)
        page.keyboard.press(key)
        expect_step(page, match, *place)
        expect(page.locator(f"#{name}")).to_be_focused()
    tab_to("brief")
    page.keyboard.press("Enter")
    expect(page.locator("#brief")).to_be_checked()
    page.keyboard.press("[")
    expect_step(page, match, 0, 0)


def test_the_keys_are_listed(page, visit, match, solitaire):
    for told, own, other in ((match, "stall", "choice"), (solitaire, "choice", "stall")):
        visit(told)
        keys = page.get_by_label("Keys")
        keys.scroll_into_view_if_needed()
        expect(keys).to_be_in_viewport()
        assert {"Space", "←", "→", "Home", "End", "P", "N", own} <= set(keys.inner_text().split())
        assert other not in keys.inner_text()


@phone
@pytest.mark.parametrize(
    ("name", "words", "keys"),
    [("interception", " is intercepted: ", "np"), ("stall", "Stall: ", "sa")],
)
def test_interceptions_and_stalls_are_found_apart_in_both_directions(
    page, visit, match, name, words, keys
):
    steps = match.chapters[0].steps
    assert numbers(steps, "Stall: ")[0] < numbers(steps, " is intercepted: ")[-1]
    found = numbers(steps, words)
    visit(match)
    for number in found:
        page.get_by_role("button", name=f"Next {name}").click()
        expect_step(page, match, 0, number)
    expect(page.get_by_role("button", name=f"Next {name}")).to_be_disabled()
    page.get_by_role("button", name=f"Previous {name}").click()
    expect_step(page, match, 0, found[-2])
    for key, number in ((keys[0], found[-1]), (keys[0], found[-1]), (keys[1], found[-2])):
        page.keyboard.press(key)
        expect_step(page, match, 0, number)


@laptop
def test_a_solitaire_plays_on_and_jumps_between_real_choices(page, visit, solitaire):
    first, second, *_ = numbers(solitaire.chapters[0].steps, "sensible moves")
    visit(solitaire)
    for way, number in (("Next", first), ("Next", second), ("Previous", first)):
        page.get_by_role("button", name=f"{way} real choice").click()
        expect_step(page, solitaire, 0, number)
    page.keyboard.press("Space")
    page.clock.run_for(4 * A_STEP)  # its steps take nearly twice as long
    expect_step(page, solitaire, 0, first + 2)
    assert address(page) == f"#0/{first + 2}"


@laptop
def test_the_speed_can_be_changed_during_play(page, visit, match):
    visit(match)
    page.click("#play")
    page.clock.run_for(2 * A_STEP)
    expect_step(page, match, 0, 2)
    page.get_by_label("Speed").select_option("2")
    page.clock.run_for(2 * A_STEP)
    expect_step(page, match, 0, 6)
    page.keyboard.type("--")
    page.clock.run_for(2 * A_STEP)
    expect_step(page, match, 0, 7)


def test_the_result_shows_only_after_the_last_move_and_apart_from_it(page, visit, told):
    all_words = "document.title + document.querySelector('main').textContent"
    for number, chapter in enumerate(told.chapters):
        last = len(chapter.steps) - 1
        for step in (0, last):
            visit(told, f"#{number}/{step}")
            expect_step(page, told, number, step)
            assert not re.search(r"\b(won|lost|went out|totals)\b", page.evaluate(all_words), re.I)
            assert page.locator("#log li").count() == step + 1
        assert page.locator("#text").text_content() == chapter.steps[last].text
        page.click("#forward")
        expect(page.get_by_text(chapter.outcome)).to_be_in_viewport(ratio=1)
        assert chapter.steps[last].text not in page.locator("#stage").inner_text()
        assert page.inner_text("#match") == (told.outcome if chapter is told.chapters[-1] else "")


@laptop
def test_play_stops_at_the_ending_which_leads_to_the_next_round(page, visit, match):
    visit(match, f"#0/{len(match.chapters[0].steps) - 2}")
    page.click("#play")
    page.clock.run_for(5 * A_STEP)
    expect(page.locator("#play")).to_have_text("Play")
    page.get_by_role("button", name="Next round").click()
    expect_step(page, match, 1, 0)
    expect(page.locator("#ending")).to_be_hidden()
    expect(page.locator("#play")).to_be_focused()


@laptop
def test_the_log_can_list_what_is_to_come_and_leads_to_a_step(page, visit, match):
    visit(match)
    page.get_by_label("List what is still to come").check()
    page.locator("#log li").nth(30).click()
    expect_step(page, match, 0, 30)


@laptop
def test_names_stay_text(page, visit, tmp_path):
    names = ["</script><u>a</u>", "<!--{{ 7 * 7 }}&amp;", "__proto__"]
    players = [{"name": name} for name in names]
    told = replay_of(MATCH | {"name": "<u>x</u>", "players": players}, tmp_path)
    visit(told)
    assert sorted(page.locator(".seat .name").all_text_contents()) == sorted(names)
    page.keyboard.press("n")
    assert page.locator(".contested .holder").text_content() in names
    page.keyboard.press("End")
    expect(page.locator("#outcome")).to_have_text(told.chapters[0].outcome)
    assert page.title().startswith("<u>x</u>")
    assert page.locator("u").count() == 0


@phone
def test_a_phone_that_hides_its_bars_leaves_the_log_where_it_was_read(page, visit, match):
    visit(match, "#0/100")
    expect(page.locator(CONTROLS)).to_have_count(12)
    page.evaluate("log.scrollTop = 50; dispatchEvent(new Event('resize'))")
    assert page.evaluate("log.scrollTop") == 50


@laptop
def test_a_race_of_the_last_release_can_be_stepped_through(page, visit, tmp_path):
    told = released("ligretto", tmp_path)
    visit(told)
    dealt = page.locator("#table").inner_html()
    page.keyboard.press("End")
    expect(page.locator("#outcome")).to_have_text(told.chapters[0].outcome)
    page.click("#back")
    expect_step(page, told, 0, len(told.chapters[0].steps) - 1)
    assert page.locator("#table").inner_html() != dealt


@laptop
def test_a_notebook_shows_a_page_that_works(page, match):
    page.set_content(match._repr_html_())
    frame = page.frame_locator("iframe")
    frame.locator("#forward").dispatch_event("click")  # a frame takes the mouse only once painted
    expect(frame.locator("#text")).to_have_text(match.chapters[0].steps[1].text)


class Seats(cardluck.Settings):
    class Player(cardluck.Settings):
        name: str

    players: list[Player]


class Draw:
    """A user's game, in which one card is turned up."""

    name, version, rivals, assumptions, settings = "draw", 1, False, (), Seats

    def __init__(self, tables, figures):
        self.shown, self.figures = tables, ["game_win", *figures]

    def tables(self, settings):
        player = cardluck.Column("int8", "", ("me",))
        game, win = cardluck.Column("int64", ""), cardluck.Column("float32", "")
        return {"results": {"game": game, "player": player} | dict.fromkeys(self.figures, win)}

    def play(self, settings, batch, tell=lambda text, table: None):
        for text, table in zip(("The deal.", "It is a ten."), self.shown, strict=True):
            tell(text, table=table)
        row = {"game": np.array([0]), "player": np.array([0])}
        return {"results": row | dict.fromkeys(self.figures, np.ones(1))}

    replay = play


@pytest.fixture
def own_game(monkeypatch, tmp_path):
    def replay(*tables, figures=()):
        monkeypatch.setitem(sys.modules, "draw", SimpleNamespace(GAME=Draw(tables, figures)))
        return replay_of({"game": "draw:GAME", "games": 1, "players": [{"name": "me"}]}, tmp_path)

    return replay


def test_a_users_game_has_its_cards_and_words_drawn(page, visit, own_game):
    visit(own_game("<u>deck</u> ## --", "<u>deck</u> ## 10♥\n\nK"))
    word = page.locator("#table").get_by_text("<u>deck</u>")
    place = word.bounding_box()
    page.click("#forward")
    assert word.bounding_box() == place
    named = "cards => cards.map(card => card.ariaLabel ?? card.textContent)"
    assert page.locator("#table .marked").evaluate_all(named) == ["10 of hearts", "K"]
    assert page.locator("#table .ct-down").count() == 1
    page.click("#forward")
    expect(page.locator("#outcome")).to_have_text("Stored for me: game_win 1.")


def test_a_long_ending_covers_no_card(page, visit, own_game):
    table = "\n".join(["7♥ K♠"] * 6)
    visit(own_game(table, table, figures=[f"tricks_in_deal_{number}" for number in range(20)]))
    page.keyboard.press("End")
    expect(page.locator("#outcome")).to_contain_text("tricks_in_deal_19 1.")
    assert lie_apart(boxes(page, "#ending, #table .ct-card"))


@laptop
def test_a_users_game_without_a_table_shows_its_log_there(page, visit, own_game):
    visit(own_game(None, None))
    page.click("#forward")
    expect(page.locator("#table").get_by_text("It is a ten.")).to_be_in_viewport()
