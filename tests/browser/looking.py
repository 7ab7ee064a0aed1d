"""Replays to open, and where the parts of a page lie."""

import shutil
from itertools import combinations
from pathlib import Path

import cardluck

DATA = Path(__file__).parents[1] / "data"
CARDS = """() => Object.fromEntries([...document.querySelectorAll("[data-place]")].map((place) => [
  place.dataset.place,
  [...place.querySelectorAll("[data-card]")].map((card) => card.dataset.card || null),
]))"""
_BOXES = """selector => [...document.querySelectorAll(selector)].map((part) => {
  const { left, top, right, bottom } = part.getBoundingClientRect();
  return { left, top, right, bottom };
})"""


def replay_of(experiment, folder):
    run = cardluck.run(experiment, out=folder, workers=1, report=False, progress=False)
    return cardluck.replay(run)


def released(game, folder):
    """The replay of a run that the last release stored."""
    return cardluck.replay(shutil.copytree(DATA / "runs" / game, folder / game))


def boxes(page, selector):
    found = page.evaluate(_BOXES, selector)
    assert found, f"nothing on the page is `{selector}`"
    return found


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    return across > 1 and min(one["bottom"], other["bottom"]) - max(one["top"], other["top"]) > 1


def lie_apart(parts):
    return not any(overlap(*pair) for pair in combinations(parts, 2))
