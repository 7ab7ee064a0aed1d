"""What the page of `cardluck play` keeps: a game through any mishap, and the record of all."""

import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from cardluck.jobs.play import dealing, lines
from cardluck.jobs.play.record import record_of
from cardluck.jobs.play.reviews import Reviews
from cardluck.readers.games_file import RULES, read_saved

from .person import Person, Server, forgive, laptop, phone
from .positions import FREECELL


@pytest.fixture(scope="module")
def server(chromium, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("play") / "games.jsonl", "freecell") as server:
        server.warm_up("freecell", FREECELL)
        yield server


@pytest.fixture
def person(person):
    person.sit_down("freecell", FREECELL)
    person.tap("TS")
    person.sees_moves(1)
    return person


@laptop
def test_a_reload_back_and_forward_return_to_the_game(person, page):
    table = person.table()
    page.reload()
    expect(person.message).to_contain_text("Your game, as you left it. Last move: 10♠")
    person.press("New game", "link")
    expect(page.locator(".resume")).to_contain_text(re.compile("FreeCell is in progress.*1 move"))
    expect(page.get_by_role("radio", name="FreeCell")).to_be_checked()
    page.go_back()
    person.sees_moves(1)
    assert person.table() == table
    page.go_forward()
    person.press("Continue", "link")
    person.sees_moves(1)
    person.tap("TH")
    person.sees_moves(2)
    assert json.loads(person.server.file.read_text().splitlines()[-1])["moves"] == [
        "TS t4 f",
        "TH t6 f",
    ]


@laptop
def test_a_second_tab_catches_up_and_undoes_nothing(person, page, complaints):
    other = Person(page.context.new_page(), person.server, touch=False)
    other.page.goto(page.url)
    other.sees_moves(1)
    other.tap("TH")
    other.sees_moves(2)
    person.tap("JC")
    expect(person.message).to_contain_text(re.compile("another tab.*was not done"))
    assert person.table() == other.table()

    person.tap("JH")
    person.sees_moves(3)
    other.page.evaluate("dispatchEvent(new Event('focus'))")  # headless tabs are all in front
    expect(other.message).to_contain_text("went on in another tab")
    assert other.table() == person.table()

    other.sit_down("freecell", FREECELL)
    person.tap("JC")
    expect(person.message).to_contain_text("was ended in another tab")
    expect(page.get_by_role("link", name="See the review")).to_be_visible()
    forgive(complaints, "409")


@laptop
def test_a_deal_in_an_old_tab_asks_before_it_gives_up_a_newer_game(person, page):
    person.press("New game", "link")
    expect(page.get_by_text("FreeCell is in progress")).to_be_visible()
    newer = person.server.deal("freecell", FREECELL)["id"]
    person.press("Deal")
    person.press("Keep it")
    expect(page.get_by_role("link", name="Continue")).to_have_attribute("href", f"#/game/{newer}")
    assert person.server.ask("setup")["playing"] == newer


@phone
def test_a_killed_server_loses_nothing_and_no_move_is_made_blind(person, page, complaints):
    table, notice = person.table(), page.get_by_text("cardluck is not running.")
    person.server.kill()
    try:
        person.tap("TH")
        expect(notice).to_be_in_viewport(ratio=1)
        person.drag("KD", "c1")
    finally:
        person.server.start()
    expect(person.message).to_contain_text("as it was saved")
    expect(notice).to_be_hidden()
    assert person.table() == table
    person.tap("TH")
    person.sees_moves(2)
    person.sees_the_servers_table()
    forgive(complaints, "ERR_")


@laptop
def test_an_unknown_game_gets_a_plain_answer(person, page, complaints):
    person.open("game/99999")
    expect(page.get_by_text("There is no such game.")).to_be_visible()
    person.press("New game", "link")
    expect(page.get_by_role("button", name="Deal", exact=True)).to_be_visible()
    forgive(complaints, "404")


@laptop
def test_the_record_lists_the_game_in_play(person, page):
    number = person.state()["id"]
    person.open("record")
    expect(page.locator(".games a").first).to_have_attribute("href", f"#/game/{number}")


@pytest.fixture(scope="module", params=[0, 3, 500])
def record(request, tmp_path_factory):
    """Klondike, of which every fourth game is won and every fifth helped."""
    random, texts, folder = Random(0), [], tmp_path_factory.mktemp("record")
    for number in range(1, request.param + 1):
        line = lines.opened(
            dealing.random_deal("klondike", RULES["klondike"](), random), number, None
        )
        line = lines.ended(line, "won" if number % 4 == 1 else "given_up")
        texts.append((line if number % 5 else lines.helped(line, "undo")).text())
    games = list(read_saved("\n".join(texts), ""))
    for saved in games:
        Reviews(folder).keep(saved.digest, {"errors": 0.1 + 0.2 * (saved.line_number % 2)})
    return record_of(games, len(games), folder)[0]


def test_the_record_of_no_game_of_few_and_of_many(page, screen, server, record):
    person, games = Person(page, server, screen.touch), record["total"]
    page.route("**/api/record", lambda route: route.fulfill(json=record))
    person.open("record")
    summaries, listed = page.locator(".group > summary"), page.locator(".games a")
    if games == 0:
        expect(page.get_by_text("No games yet")).to_be_visible()
        expect(page.get_by_role("link", name="Play a game")).to_be_visible()
    elif games == 3:
        expect(summaries).to_have_text(["Klondike1 of 3 won (33%)"])
        expect(listed.locator(".status")).to_have_text(["Given up", "Given up", "Won"])
        expect(listed.last).to_contain_text("errors cost 30 in 100")
        expect(listed.last).to_have_attribute("href", "#/review/1")
    else:
        apart = "Klondike with help25 of 100 won (25%)"
        expect(summaries).to_have_text(["Klondike100 of 400 won (25%)", apart])
        expect(listed).to_have_count(200)
        for chart in ("Games won", "Errors a game"):
            dots = page.get_by_role("img", name=chart).first.locator(".dot")
            expect(dots).to_have_count(len(record["groups"][0]["over_time"]))
        expect(page.locator(".ladder .you")).to_have_text("You25%")
        shares = page.locator(".ladder .share").all_inner_texts()
        assert shares == sorted(shares, key=lambda share: -int(share.rstrip("%")))
    person.need_not_scroll_sideways()
