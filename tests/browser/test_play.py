"""The page of `cardluck play`, against the real server: choosing, moving and the review."""

import re

import pytest
from playwright.sync_api import expect

from .person import Server, forgive, laptop, phone
from .positions import FREECELL, GAPS, KLONDIKE, STUCK_GAPS, TRAP

WINS = {
    "klondike": (KLONDIKE, [("QH", "t2"), ("KH", "t7"), ("QS", "t7"), (None, "waste")]),
    "freecell": (FREECELL, [("QH", "t2"), ("KD", "c3")]),
    "gaps": (GAPS, [("KD", "r2c13"), ("KS", "r4c13")]),
}

CONTROLS = ".ct-place, .ct-card, .tools button, .message, .tally, nav a"
BOXES = """() => [...document.querySelectorAll(".board, .ct-place, .tools button")].map((part) =>
  [part.offsetLeft, part.offsetTop, part.offsetWidth, part.offsetHeight])"""


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("play") / "games.jsonl") as server:
        for game, (text, _) in WINS.items():
            server.warm_up(game, text)
        yield server


def heading(page, name):
    return page.get_by_role("heading", name=re.compile(name))


def choose(person, *names):
    person.open("new")
    for name in names:
        person.press(name, "radio")


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def hold_back(page, address):
    """Keep the server's answers waiting. The result lets them, and all later ones, through."""
    held, is_open = [], []
    page.route(address, lambda route: route.continue_() if is_open else held.append(route))

    def release():
        is_open.append(True)
        for route in held:
            route.continue_()

    return release


# Whole games


@pytest.mark.parametrize("game", WINS)
def test_a_game_is_chosen_won_and_reviewed(person, page, game):
    text, moves = WINS[game]
    title = {"klondike": "Klondike", "freecell": "FreeCell", "gaps": "Gaps"}[game]
    choose(person, title, "Pasted")
    page.get_by_label("Position").fill(text)
    person.sees_all_of("button.deal")
    person.press("Deal")
    person.sees_moves(0)
    person.sees_all_of(CONTROLS)
    boxes = page.evaluate(BOXES)
    for card, to in moves:
        person.make({"card": card, "from": "stock", "to": to})

    expect(heading(page, "You won")).to_be_visible()
    state = person.state()
    assert (state["status"], state["moves"] > len(moves)) == ("won", True)
    assert page.evaluate(BOXES) == boxes
    person.sees_the_servers_table()
    person.sees_all_of(".ending a")
    person.drag("KC", "KD")
    person.sees_the_cards_at_rest()

    person.press("See the review", "link")
    expect(heading(page, f"{title}: won after {state['moves']} moves")).to_be_visible()
    review = person.server.ask(f"games/{state['id']}/review")
    expect(page.locator(".answer p")).to_have_text([review["answer"], review["luck_or_play"]])
    expect(page.locator(".ledger .result")).to_have_text("Result100")
    expect(page.get_by_role("button", name="Try again from here")).to_be_enabled()
    keys(page, "End")
    expect(page.get_by_role("button", name="Try again from here")).to_be_disabled()
    person.sees_the_servers_table()
    person.need_not_scroll_sideways()


def test_the_review_shows_the_losing_move_and_lets_it_be_made_again(person, page):
    person.sit_down("freecell", TRAP)
    before, first = person.table(), person.state()["id"]
    person.make({"card": "5D", "to": "c1"})
    person.make({"card": "2S", "to": "fS"})
    expect(person.message).to_contain_text("No useful move is left")
    person.press("End and review")

    expect(page.locator(".verdict")).to_contain_text("Move 1 lost the game")
    expect(page.locator(".ledger .errors")).to_have_text("Your errors−100")
    expect(page.locator("[data-mark=mistake]")).to_have_attribute("data-card", "5D")
    expect(page.locator("[data-mark=better]")).to_have_attribute("data-card", "6D")
    expect(page.locator(".story")).to_contain_text(re.compile("You played: 5♦.*Better: 6♦"))
    assert person.table() == before
    if not person.touch:
        person.sees_all_of(".felt, .curve, .story, .steps button, .ledger, .notes")

    person.press("Next move")
    person.sees("5D", "c1")
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuetext", re.compile("chance 0%"))
    keys(page, "End")
    person.sees("2S", "fS")
    expect(page).to_have_url(re.compile(f"#/review/{first}/2$"))
    page.reload()
    person.sees("2S", "fS")
    page.get_by_role("slider").click(position={"x": 43, "y": 40})
    person.sees("5D", "t5")

    person.press("Try again from here")
    expect(person.message).to_contain_text("Another try")
    assert person.table() == before
    state = person.state()
    assert (state["retry_of"], state["helped"]) == (first, ["retry"])


def test_gaps_offers_its_redeal_and_giving_up_asks_first(person, page):
    person.sit_down("gaps", STUCK_GAPS, deals=2)
    expect(page.locator(".ct-note")).to_have_text("Deal 1 of 2")
    person.sees_all_of(".message button")
    person.press("Give up")
    person.press("Keep playing")
    assert person.state()["status"] == "playing"
    person.press("Redeal")
    expect(page.locator(".ct-note")).to_have_text("Deal 2 of 2")


@phone
@pytest.mark.parametrize(("width", "height", "card"), [(667, 375, 36), (320, 568, 20)])
def test_a_narrow_or_turned_phone_shows_every_card_and_button(person, page, width, height, card):
    page.set_viewport_size({"width": width, "height": height})
    person.sit_down("gaps", STUCK_GAPS, deals=2)
    person.sees_all_of(f"{CONTROLS}, .message button")
    expect(page.get_by_role("button", name="Redeal")).to_be_in_viewport(ratio=1)
    assert page.locator('[data-card="KD"]').bounding_box()["width"] >= card
    person.need_not_scroll_sideways()


@laptop
def test_a_game_given_up_at_the_deal_is_reviewed_without_a_curve(person, page):
    person.sit_down("freecell", TRAP)
    person.press("Give up")
    person.press("Give up")
    expect(page.locator(".story")).to_contain_text(re.compile("You gave up.*Better: 6♦"))
    expect(heading(page, "FreeCell: given up at the deal")).to_be_visible()
    expect(page.get_by_role("slider")).to_be_hidden()


# The chooser


def test_a_numbered_deal_is_played_by_the_chosen_rules(person, page, complaints):
    choose(person, "FreeCell", "Microsoft")
    page.get_by_label("Free cells", exact=True).select_option("Other…")
    page.get_by_label("Free cells, from").fill("99")
    page.get_by_label("Deal number").fill("six")
    person.press("Deal")
    expect(page.locator('[data-field="rules.cells"] .error')).to_contain_text("99")
    page.get_by_label("Free cells", exact=True).select_option("2")
    person.press("Deal")
    expect(page.locator("[data-field=number] .error")).to_contain_text("a whole number from 1 to")
    expect(page.get_by_label("Deal number")).to_be_focused()
    page.get_by_label("Deal number").fill("617")
    keys(page, "Enter")
    person.sees_moves(0)
    table = person.table()
    assert table["t1"] == ["7D", "TD", "TH", "KD", "4C", "4S", "JD"]
    assert [place for place in table if place.startswith("c")] == ["c1", "c2"]
    forgive(complaints, "400")


def test_a_faulty_position_is_explained_and_gives_up_no_game(person, page, complaints):
    playing = person.server.deal("freecell", FREECELL)["id"]
    choose(person, "FreeCell", "Pasted")
    text = FREECELL.replace("KS", "<b>K</b>")
    page.get_by_label("Position").fill(text)
    person.press("Deal")
    error = page.locator("[data-field=text] .error")
    expect(error).to_contain_text("<b>")
    expect(error).to_be_in_viewport(ratio=1)
    expect(page.get_by_label("Position")).to_have_value(text)
    expect(page.get_by_text("FreeCell is in progress")).to_be_visible()
    person.press("Continue", "link")
    person.sees_moves(0)
    assert (person.state()["id"], person.state()["status"]) == (playing, "playing")
    forgive(complaints, "400")


@laptop
def test_the_example_is_a_position_and_the_next_visit_recalls_the_choices(person, page):
    choose(person, "Klondike", "Pasted")
    page.get_by_label("Cards turned", exact=True).select_option("1")
    page.get_by_label("Position").fill("my own")
    page.get_by_text("An example").click()
    expect(page.get_by_label("Position")).to_have_value("my own")
    person.press("Use it")
    person.press("Deal")
    person.sees("7S", "waste")
    later = page.context.new_page()
    later.goto(person.server.address)
    expect(later.get_by_label("Cards turned", exact=True)).to_have_value("1")
    expect(later.get_by_role("radio", name="Pasted")).to_be_checked()


@laptop
def test_a_winnable_deal_has_the_chosen_difficulty(person, page):
    choose(person, "FreeCell", "Winnable", "Easy")
    person.press("Deal")
    compiling = 600_000  # the players that grade a deal, which no other test needs
    expect(page.get_by_text("Winnable deal, easy")).to_be_visible(timeout=compiling)


@laptop
def test_the_chooser_opens_while_the_games_compile(person, page):
    person.server.deal("freecell", FREECELL)
    setup = person.server.ask("setup")
    setup["games"] = [game | {"ready": False} for game in setup["games"]]
    page.route("**/api/setup", lambda route: route.fulfill(json=setup))
    release = hold_back(page, re.compile("/api/games"))
    choose(person, "FreeCell")
    expect(page.get_by_text("A game is in progress")).to_be_visible()
    expect(page.get_by_text("FreeCell is compiling")).to_be_visible()
    person.press("Deal")
    expect(page.get_by_text("will then start by itself")).to_be_visible()
    release()
    person.sees_moves(0)
    assert person.state()["deal"] == {"kind": "random"}


# Moving


def test_a_tap_makes_the_likeliest_move_and_a_hold_offers_all(person, page):
    person.sit_down("freecell", FREECELL)
    person.tap("TS")
    person.sees("TS", "fS")
    person.tap("QH")
    person.sees("JS", "t2")
    person.hold("JC")
    expect(page.locator(".option")).to_have_count(6)
    person.tap("t8")
    person.sees("JC", "t8")


def test_a_tap_on_a_gap_fetches_its_card(person):
    person.sit_down("gaps", GAPS)
    person.tap("r2c13")
    person.sees("KD", "r2c13")
    person.tap("JC")
    person.sees("JC", "r1c10")


@phone
def test_a_finger_that_just_misses_a_narrow_card_moves_it(person, page):
    person.sit_down("gaps", GAPS)
    box = page.locator('[data-card="KD"]').bounding_box()
    person.tap((box["x"] - 16, box["y"] + 20))
    expect(person.message).to_have_text("The 10 of clubs has no move.")
    person.tap((box["x"] - 6, box["y"] + 20))
    person.sees("KD", "r2c13")


@phone
def test_a_tap_whose_end_comes_late_is_no_hold(person):
    person.sit_down("freecell", FREECELL)
    person.hold("TS", seconds=0)
    person.sees("TS", "fS")


@laptop
def test_the_keys_are_those_of_the_game_and_reach_a_tenth_column(person, page):
    person.take_up(person.server.ask("games", {"game": "freecell", "rules": {"columns": 10}}))
    keys(page, "0")
    expect(page.locator("[data-place=t10] [data-card]").last).to_be_focused()
    person.press("Rules")
    expect(page.get_by_role("dialog")).to_contain_text("Go to the cells")
    expect(page.get_by_role("dialog")).not_to_contain_text("stock")


def test_a_run_follows_the_pointer_and_goes_back_as_one(person, page):
    person.sit_down("freecell", FREECELL)
    before = person.table()
    person.lift("KH", "t7")
    expect(page.locator(".carried")).to_have_count(4)
    page.wait_for_function("""() => {
      const left = (element) => element.getBoundingClientRect().x;
      const column = left(document.querySelector("[data-place=t7]"));
      return [...document.querySelectorAll(".carried")].every((card) => left(card) > column - 2);
    }""")
    person.let_go()
    person.sees("TS", "t7")
    assert person.table()["t7"] == ["KH", "QS", "JH", "TS"]
    person.press("Undo")
    person.sees_moves(0)
    assert person.table() == before


def test_an_illegal_move_is_explained_and_changes_nothing(person, page, complaints):
    person.sit_down("klondike", KLONDIKE)
    saved, boxes = person.server.file.read_bytes(), page.evaluate(BOXES)
    resting = page.locator('[data-card="QS"]').bounding_box()
    person.drag("QS", "t2")
    expect(person.message).to_have_text("Q♠ cannot go to pile 2, which takes only Q♦ or Q♥.")
    person.tap("JS")
    expect(person.message).to_have_text("The jack of spades has no move.")
    person.sees_the_cards_at_rest()
    assert page.locator('[data-card="QS"]').bounding_box() == resting
    assert (person.server.file.read_bytes(), page.evaluate(BOXES)) == (saved, boxes)
    person.sees_the_servers_table()
    forgive(complaints, "422")


def test_fast_taps_wait_their_turn_and_a_double_tap_moves_one_card(person, page):
    person.sit_down("klondike", KLONDIKE, draw=1)
    release = hold_back(page, "**/moves")
    person.tap("stock", times=3)
    person.tap("QH")
    person.sees_moves(0)
    release()
    person.sees_moves(4)
    assert person.table()["waste"] == ["KD", "QD", "JD"]
    person.tap("JD", times=2)
    person.sees("JD", "fD")
    person.tap("JC")
    person.sees("JC", "fC")
    assert (person.table()["waste"], person.state()["moves"]) == (["KD", "QD"], 6)


@laptop
def test_a_game_is_chosen_and_won_by_keyboard_alone(person, page):
    person.server.deal("klondike", KLONDIKE)
    person.open()
    expect(page.get_by_role("link", name="Continue")).to_be_focused()
    keys(page, "Enter")
    person.sees_moves(0)
    keys(page, "?")
    expect(page.get_by_role("dialog")).to_contain_text("Turn the stock")
    keys(page, "Escape", "1", "ArrowUp")
    expect(page.locator('[data-card="QH"]')).to_be_focused()
    keys(page, "Space", "Escape", "Space", "ArrowRight", "Space")
    person.sees("JS", "t4")
    keys(page, "u")
    person.sees("JS", "t1")
    keys(page, "1", "ArrowUp", "Enter", "3", "Enter", "ArrowRight", "ArrowRight", "Enter", "t")
    expect(page.get_by_role("link", name="See the review")).to_be_focused()
    keys(page, "Enter")
    expect(page.locator(".verdict")).to_be_visible()
    keys(page, "Home", "ArrowRight")
    expect(page.locator(".story")).to_contain_text("After move 1")


@laptop
@pytest.mark.parametrize(("motion", "welcome"), [("no-preference", True), ("reduce", False)])
def test_cards_glide_and_celebrate_only_where_motion_is_welcome(person, page, motion, welcome):
    page.emulate_media(reduced_motion=motion)
    person.sit_down("freecell", FREECELL)
    page.evaluate("""() => {
      const { animate } = Element.prototype;
      window.moved = { playing: new Set(), won: new Set() };
      Element.prototype.animate = function (...given) {
        moved[document.querySelector(".ending").hidden ? "playing" : "won"].add(this);
        return animate.apply(this, given);
      };
    }""")
    person.tap("TC")
    person.tap("QH")
    person.tap("KD")
    expect(heading(page, "You won")).to_be_visible()
    assert page.evaluate("[moved.playing.size > 0, moved.won.size]") == [welcome, 52 * welcome]


# Help


@pytest.mark.parametrize("how", ["hint", "undo"])
def test_help_marks_the_game(person, page, how):
    number = 1 + 2 * person.touch + (how == "undo")  # a deal that was met before is help too
    deal = {"game": "freecell", "deal": {"kind": "microsoft", "number": number}}
    person.take_up(person.server.ask("games", deal))
    expect(page.get_by_text("A hint or an undo marks the game as helped.")).to_be_visible()
    person.make(person.state()["routes"][0])
    expect(page.locator(".tally")).to_have_text("1 move")
    boxes = page.evaluate(BOXES)
    person.press(how.title())
    expect(page.locator(".tally .tag")).to_have_text("Helped")
    expect(person.message).to_contain_text("This game now counts as helped.")
    assert (person.state()["helped"], page.evaluate(BOXES)) == ([how], boxes)
    person.sees_all_of(CONTROLS)
    if how == "hint":
        card = page.locator("[data-mark=hint]").first.get_attribute("data-card")
        person.press("Play it")
        person.sees_moves(2)
        assert person.state()["last"]["card"] == card


@laptop
def test_play_goes_on_while_a_hint_is_worked_out(person, page):
    person.sit_down("freecell", FREECELL)
    hold_back(page, "**/hint")
    person.press("Hint")
    expect(person.message).to_contain_text("You can play on.")
    person.tap("TS")
    expect(person.message).to_contain_text("10♠ from column 4")


@laptop
def test_a_review_stays_shut_while_its_hidden_cards_are_in_play_again(person, page, complaints):
    person.sit_down("klondike", KLONDIKE)
    person.press("Give up")
    person.press("Give up")
    person.press("Try again from here")
    person.sees_moves(0)
    page.go_back()
    expect(page.get_by_role("alert").last).to_contain_text("would show its hidden cards")
    person.press("Continue your game", "link")
    expect(person.message).to_contain_text("Another try")
    forgive(complaints, "409")
