"""The card table: by itself, in a solitaire's replay, and in a review's report."""

import numpy as np
import pytest
from playwright.sync_api import expect

import cardluck
from cardluck.model.cards import NAMES
from cardluck.model.solitaire.dealing import deal_game
from cardluck.model.solitaire.solving import find_solitaire
from cardluck.reports.formats.html import PAGES
from cardluck.reports.pages.scripts import inline

from .looking import CARDS, DATA, boxes, lie_apart, overlap, released
from .person import laptop

GAMES = ["klondike", "freecell", "gaps"]
LAYOUTS = [
    ("klondike", {"passes": 2}),
    ("freecell", {"cells": 0, "columns": 4}),
    ("freecell", {"cells": 15, "columns": 16}),
    ("gaps", {"fixed_suits": True}),
]
ILLEGIBLE = """() => [...document.querySelectorAll(".ct-card:not(.ct-buried, :empty)")]
  .filter((card) => [".ct-rank", ".ct-corner"].some((part) => {
    const { left, top, width, height } = card.querySelector(part).getBoundingClientRect();
    const covered = document.elementFromPoint(left + 0.8 * width, top + 0.8 * height) !== card;
    return part === ".ct-rank" ? covered || height < 6 : width && covered;
  }))
  .map((card) => card.dataset.card)"""


def dealt(game, **rules):
    solitaire = find_solitaire(game)
    return solitaire.table(solitaire.rules(**rules), *deal_game(1, 0))


def wander(table, moves):
    """Make random moves, and yield the route of each."""
    random = np.random.default_rng(1)
    for _ in range(moves):
        if not table.legal_moves():
            return
        move = int(random.choice(table.legal_moves()))
        route = table.route(move)
        table.play(move)
        yield route


def cards_of(scene):
    return {place["id"]: place["cards"] for place in scene["places"]}


def marked(page, kind):
    found = page.locator(f"[data-mark~={kind}]")
    return found.evaluate_all("cards => cards.map((card) => card.dataset.card)")


def check_fits(page, screen):
    assert page.evaluate("document.documentElement.scrollWidth") <= screen.width
    for box in boxes(page, ".ct-card, .ct-outline"):
        assert 0 <= box["left"] < box["right"] <= screen.width
        assert 0 <= box["top"] < box["bottom"] <= screen.height


@pytest.fixture
def show(page, tmp_path):
    """Draw a scene on a page that holds nothing but the table."""
    entry = tmp_path / "entry.js"
    entry.write_text(
        f'import {{ CardTable }} from "{(PAGES / "table/table.js").as_posix()}";\n'
        'window.table = new CardTable(document.querySelector("main"));\n'
    )
    page.set_content('<meta name="viewport" content="width=device-width"><main></main>')
    page.add_style_tag(content="body { margin: 0; }")
    for name in ("table.css", "cards.css"):
        page.add_style_tag(path=PAGES / "table" / name)
    page.add_script_tag(content=inline(entry).text)

    def draw(scene, *marks, animate=False):
        page.evaluate(
            "(given) => table.show(...given)", [scene, {"marks": marks, "animate": animate}]
        )

    return draw


@pytest.mark.parametrize(("game", "rules"), LAYOUTS)
def test_a_game_is_drawn_as_it_stands_and_no_place_moves(page, screen, show, game, rules):
    table = dealt(game, **rules)
    show(table.scene(False))
    places = boxes(page, ".ct-outline")
    assert lie_apart(places)
    for route in wander(table, 8):
        scene = table.scene(False)
        show(scene, route | {"kind": "last"})
        assert page.evaluate(CARDS) == cards_of(scene)
        arrived = cards_of(scene).get(route["to"], [])
        count = route["count"] if route["card"] else 1
        assert marked(page, "last") == [card or "" for card in arrived[-count:]]
        assert boxes(page, ".ct-outline") == places
    check_fits(page, screen)
    assert page.evaluate(ILLEGIBLE) == []


@pytest.mark.parametrize("game", ["klondike", "freecell"])
def test_the_longest_column_fits_with_every_index_in_sight(page, screen, show, game):
    scene = dealt(game).scene(False)
    run = [rank + "SH"[at % 2] for at, rank in enumerate("KQJT98765432A")]
    beneath = [None] * 6 if game == "klondike" else NAMES[0:24:4]
    for place in scene["places"]:
        place["cards"] = [*beneath, *run] if place["id"] == "t1" else []
    show(scene)
    check_fits(page, screen)
    assert page.evaluate(ILLEGIBLE) == []


def test_places_are_labelled_and_named(page, show):
    for game, labels in {
        "klondike": "stock waste foundations 1 2 3 4 5 6 7",
        "freecell": "cell 1 cell 2 cell 3 cell 4 foundations 1 2 3 4 5 6 7 8",
        "gaps": "1 1 2 3 4 5 6 7 8 9 10 11 12 13 2 3 4",
    }.items():
        scene = dealt(game).scene(False)
        show(scene)
        assert " ".join(page.locator(".ct-label").all_inner_texts()).split() == labels.split()
        names = page.get_by_role("group").evaluate_all("all => all.map((one) => one.ariaLabel)")
        for name, place in zip(names, scene["places"], strict=True):
            assert name.startswith(place["name"])


@laptop
def test_a_screen_reader_hears_the_cards_that_can_be_seen(page, show):
    scene = dealt("klondike").scene(False)
    scene["places"][1]["cards"] = ["2C", "3C", "TH", "QS"]
    scene["places"][-1]["cards"] = [None, None, "AD"]
    show(scene, {"kind": "last", "card": "AD", "to": "t7"})
    for place, cards in {
        "the stock, 24 cards": [],
        "the waste, 4 cards": ["3 of clubs", "10 of hearts", "queen of spades"],
        "the foundation of clubs, empty": [],
        "pile 7, 3 cards, 2 face down": ["ace of diamonds, just moved"],
    }.items():
        heard = page.get_by_role("group", name=place).get_by_role("img")
        assert heard.evaluate_all("cards => cards.map((card) => card.ariaLabel)") == cards


@pytest.mark.parametrize("scheme", ["light", "dark"])
@laptop
def test_what_matters_can_be_told_without_colour(page, show, scheme):
    def styles(selector, name):
        read = f"parts => parts.map((part) => getComputedStyle(part).{name})"
        return set(page.locator(selector).evaluate_all(read))

    def lightness(selector, name):
        [colour] = styles(selector, name)
        return np.dot([int(part) for part in colour[4:-1].split(",")], [0.3, 0.59, 0.11])

    page.emulate_media(color_scheme=scheme)
    show(dealt("freecell").scene(False))
    assert styles("[data-kind=cell] > .ct-outline", "borderTopStyle") == {"dashed"}
    assert styles("[data-kind=foundation] > .ct-outline", "borderTopStyle") == {"double"}
    hollow, solid = (
        lightness(f".ct-{suit} .ct-corner .ct-pip", "fill") for suit in ("red", "black")
    )
    assert hollow - solid > 150

    table = dealt("klondike")
    table.play(0)  # a turn
    show(table.scene(False))
    playable = lightness("[data-in=waste]:last-child", "backgroundColor")
    assert playable - lightness("[data-in=waste]:not(:last-child)", "backgroundColor") > 20


@pytest.mark.parametrize(("motion", "gliding"), [("no-preference", 1), ("reduce", 0)])
@laptop
def test_only_the_moved_card_glides_unless_motion_is_unwelcome(page, show, motion, gliding):
    page.emulate_media(reduced_motion=motion)
    table = dealt("gaps")
    show(table.scene(False))
    route = next(wander(table, 1))
    moving = page.evaluate(
        """(scene) => {
          table.show(scene);
          return document.getAnimations().map(({ effect }) => effect.target.dataset.card);
        }""",
        table.scene(False),
    )
    assert moving == [route["card"]] * gliding


def replayed(page, game, tmp_path):
    told = released(game, tmp_path)
    page.emulate_media(reduced_motion="reduce")
    page.goto(told.path.as_uri())
    return told.chapters[0]


@pytest.mark.parametrize("game", GAMES)
def test_a_replay_draws_the_cards_of_each_step_and_keeps_still(page, screen, tmp_path, game):
    chapter = replayed(page, game, tmp_path)
    steps = chapter.steps
    fixed = ".ct-outline, #now, .buttons button"
    at_the_deal = boxes(page, fixed)
    spelling = str.maketrans({"T": "10", "C": "♣", "D": "♦", "H": "♥", "S": "♠"})
    for number in (len(steps) - 1, 1, len(steps) // 2):
        page.locator("#position").fill(str(number))
        rows, _ = steps[number].pieces
        drawn = [
            [card.translate(spelling) if card else "##" for card in cards]
            for place, cards in page.evaluate(CARDS).items()
            if place[0] in "tr"
        ]
        if game == "gaps":
            assert drawn == [[text] * (text != "--") for row in rows for text in row]
        else:
            below = rows[5 if game == "klondike" else 2 :]
            assert drawn == [[row[at] for row in below if row[at]] for at in range(len(rows[0]))]
        assert boxes(page, fixed) == at_the_deal
    assert page.evaluate(ILLEGIBLE) == []
    page.keyboard.press("End")
    expect(page.locator("#outcome")).to_have_text(chapter.outcome)
    check_fits(page, screen)
    [ending] = boxes(page, "#ending")
    assert not any(overlap(ending, card) for card in boxes(page, ".ct-card"))


@laptop
def test_a_replay_shows_face_down_cards_only_on_request(page, tmp_path):
    replayed(page, "klondike", tmp_path)
    faces = page.locator("#table .ct-card:not(:empty)")
    expect(faces).to_have_count(7)
    page.get_by_label("Show face-down cards").check()
    expect(page.locator(".ct-felt .ct-card:not(:empty)")).to_have_count(52)
    expect(page.locator(".talon .ct-card")).to_have_count(24)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#position")).to_have_value("1")
    page.get_by_label("Show face-down cards").uncheck()
    page.keyboard.press("ArrowLeft")
    expect(faces).to_have_count(7)


@pytest.fixture(scope="module")
def review(tmp_path_factory):
    folder = tmp_path_factory.mktemp("review")
    file = folder / "game.jsonl"
    file.write_text((DATA / "freecell-games.jsonl").read_text().splitlines()[0])
    return cardluck.review("freecell", file, out=folder / "report")


def test_a_review_draws_the_mistake_beside_the_better_move(page, screen, review):
    [mistake] = review[0].mistakes
    page.goto(review.report.as_uri())
    figure = page.locator(".ct-figure")
    figure.scroll_into_view_if_needed()
    check_fits(page, screen)
    assert page.evaluate(CARDS) == cards_of(mistake.scene)
    assert page.evaluate(ILLEGIBLE) == []
    assert marked(page, "mistake") == [mistake.move[:2]]
    assert marked(page, "better") == [mistake.better[:2]]
    expect(figure.locator(".ct-arrows [data-arrow]")).to_have_count(2)
    expect(figure).to_contain_text(f"You played: {mistake.words}.")
    expect(figure).to_contain_text(f"Better: {mistake.better_words}.")


def test_without_scripts_a_review_lists_the_cards(browser, review):
    page = browser.new_page(java_script_enabled=False)
    page.goto(review.report.as_uri())
    expect(page.locator(".ct-figure tbody tr")).to_have_count(4 + 1 + 8)
    page.close()
