"""A race's table on the replay page."""

import functools

import pytest
from playwright.sync_api import expect

from .looking import boxes, lie_apart, replay_of
from .person import laptop, phone

NAMES = ["Ann", "Ben", "Maximiliane von Hohenberg", "Dmitri", *"EFGHIJKL"]
TABLES = [("standard", 2), ("dutch_blitz", 3), ("house", 4), ("nertz", 4)]

GO = """step => {
  const slider = document.getElementById("position");
  slider.value = step;
  slider.dispatchEvent(new Event("input"));
}"""
STICKING_OUT = """() => [...document.querySelectorAll(".spot > .face")]
  .filter((card) => card.offsetTop + card.offsetHeight > card.parentNode.offsetHeight + 1)
  .map((card) => card.ariaLabel)"""
MARKS = """() => {
  const all = (selector, read = (part) => part.textContent) =>
    [...document.querySelectorAll(selector)].map(read);
  return {
    loser: all(".loser .name, .loser .doing"),
    rival: all(".rival .name, .rival .doing"),
    pile: all(".contested .number, .contested .holder"),
    lines: all(".reach", (line) => getComputedStyle(line).borderTopStyle),
    cards: all(".seat .marked", (card) => card.ariaLabel),
  };
}"""


@pytest.fixture(scope="module")
def race(tmp_path_factory):
    @functools.cache
    def replay(preset, players, **rules):
        seats = [{"name": name, "speed": 1 + seat % 2} for seat, name in enumerate(NAMES[:players])]
        keys = {"game": "ligretto", "games": 1, "seed": 1, "players": seats}
        keys["rules"] = {"preset": preset, **rules}
        return replay_of(keys, tmp_path_factory.mktemp("race"))

    return replay


def visit(page, told, step=0):
    page.emulate_media(reduced_motion="reduce")
    page.goto(f"{told.path.as_uri()}#0/{step}")
    return told.chapters[0].steps


def check_seating(page, screen, players):
    """Return the boxes of the seats and the piles."""
    seats, piles = boxes(page, ".seat"), boxes(page, ".heap")
    above = [seat for seat in seats if seat["bottom"] <= piles[0]["top"]]
    below = [seat for seat in seats if seat["top"] >= piles[-1]["bottom"]]
    assert (len(above), len(below)) == ((players + 1) // 2, players // 2)
    assert lie_apart(seats + piles)
    assert all(0 <= box["left"] < box["right"] <= screen.width for box in seats + piles)
    return seats, piles


@pytest.mark.parametrize(("preset", "players"), TABLES)
def test_the_piles_lie_between_the_seats_on_one_screen_and_nothing_jumps(
    page, screen, race, preset, players
):
    steps = visit(page, race(preset, players))
    fixed = ".seat, .spot, .heap, #now, .controls button"
    at_the_deal = boxes(page, fixed)
    for step in [*range(1, len(steps), len(steps) // 8), len(steps)]:
        page.evaluate(GO, step)
        assert boxes(page, fixed) == at_the_deal
        assert page.evaluate(STICKING_OUT) == []
    seats, piles = check_seating(page, screen, players)
    [controls] = boxes(page, ".controls")
    assert all(0 <= box["top"] < box["bottom"] <= controls["top"] for box in seats + piles)
    assert controls["bottom"] <= screen.height


@pytest.mark.parametrize(("preset", "players"), [("dutch_blitz", 7), ("standard", 12)])
def test_a_large_table_has_its_piles_in_sight(page, screen, race, preset, players):
    told = race(preset, players)
    visit(page, told, len(told.chapters[0].steps) - 1)
    seats, piles = check_seating(page, screen, players)
    [controls] = boxes(page, ".controls")
    in_sight = piles if screen.touch else seats + piles
    assert all(box["bottom"] <= controls["top"] for box in in_sight)


@phone
def test_a_phone_on_its_side_has_the_controls_beside_the_table(page, screen, race):
    visit(page, race("standard", 4), 200)
    turned = screen._replace(width=screen.height, height=screen.width)
    page.evaluate("addEventListener('resize', () => document.title = document.body.clientWidth)")
    page.set_viewport_size({"width": turned.width, "height": turned.height})
    expect(page).to_have_title(str(turned.width))  # the page's own listener has run by then
    expect(page.locator("#felt")).to_be_in_viewport(ratio=1)
    seats, piles = check_seating(page, turned, 4)
    assert lie_apart(seats + piles + boxes(page, ".controls"))
    expect(page.locator("#next-stall")).to_be_in_viewport(ratio=1)
    expect(page.locator("#position")).to_have_value("200")


def test_a_very_long_row_wraps(page, screen, race):
    visit(page, race("standard", 2, row=25))
    check_seating(page, screen, 2)
    assert lie_apart(boxes(page, ".spot"))


@pytest.mark.parametrize(("preset", "players"), [("standard", 4), ("nertz", 4)])
def test_an_interception_marks_the_rival_the_pile_and_no_other_card(page, race, preset, players):
    steps = visit(page, race(preset, players))
    in_the_air = set()
    for number, step in enumerate(steps):
        if step.rival is None:
            continue
        page.evaluate(GO, number)
        card = step.text.removesuffix(".").rpartition(" with ")[2]
        flying = step.pieces[0][step.pile].top[1] < int(card.split()[1])
        in_the_air.add(flying)
        assert page.evaluate(MARKS) == {
            "loser": [NAMES[step.seat], "✕ Intercepted"],
            "rival": [NAMES[step.rival], "✓ Got there first"],
            "pile": [str(step.pile + 1), NAMES[step.rival]],
            "lines": ["dashed", "solid"],
            "cards": [card] * (1 + flying),
        }
    assert in_the_air == {False, True}


@laptop
def test_the_table_shows_the_steps_cards(page, race):
    told = race("nertz", 4)
    piles, *seats = visit(page, told, 400)[400].pieces
    names = "cards => cards.map(card => card.ariaLabel)"
    assert page.locator(".heap .coloured").evaluate_all(names) == [
        "{} {}".format(*pile.top) for pile in piles if pile.top[1]
    ]
    for seat in seats:
        row = [
            card for top, rest in zip(seat.row, seat.covered, strict=True) for card in (*rest, top)
        ]
        cards = ["{} {}".format(*card) for card in (seat.stack_top, *row, seat.hand_card) if card]
        area = page.locator(".seat", has=page.get_by_text(seat.name, exact=True))
        assert area.locator(".coloured").evaluate_all(names) == cards


def test_each_colour_has_a_shape_and_a_name_of_its_own(page, race):
    visit(page, race("standard", 4, colours=6, values=8, row=6))
    looks = page.locator(".coloured").evaluate_all(
        """cards => cards.map((card) => [
          card.ariaLabel.split(" ")[0],
          getComputedStyle(card.querySelector("i")).clipPath,
          card.querySelector("small").offsetWidth > 4 && card.querySelector("small").textContent,
        ])"""
    )
    colours, shapes, names = zip(*set(map(tuple, looks)), strict=True)
    assert len(colours) == len(set(shapes)) == len({name[0] for name in names}) == 6
    assert names == colours
