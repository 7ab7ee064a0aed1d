"""A running `cardluck play`, and a person at its page with a mouse or a finger."""

import json
import re
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from playwright.sync_api import expect

from .looking import CARDS

# Where a card rests, even while it glides: on the strip that the next card leaves in view.
_POINT = """([card, place]) => {
  const element = document.querySelector(card ? `[data-card="${card}"]` : `[data-place=${place}]`);
  const home = element.closest("[data-place]");
  const { x, y } = home.getBoundingClientRect();
  const face = card ? element : [...home.querySelectorAll("[data-card]")].at(-1) ?? home.firstChild;
  const next = card && face.nextElementSibling;
  const showing = (next && next.offsetTop - face.offsetTop) || face.offsetHeight;
  return [x + face.offsetLeft + face.offsetWidth / 3, y + face.offsetTop + showing / 2];
}"""
_OUT_OF_VIEW = """selector => [...document.querySelectorAll(selector)].filter((part) => {
  const { left, top, right, bottom } = part.getBoundingClientRect();
  const room = (part.closest(".board") ?? document.body).getBoundingClientRect();
  const floor = Math.min(room.bottom, innerHeight);
  return left < room.x || top < Math.max(room.y, 0) || right > innerWidth || bottom > floor + 1;
}).map((part) => part.ariaLabel ?? part.textContent)"""
_CARD = re.compile(r"[2-9TJQKA][CDHS]")
_SEEDED = Path(__file__).with_name("seeded.py")

laptop = pytest.mark.parametrize("screen", ["laptop"], indirect=True)
phone = pytest.mark.parametrize("screen", ["phone"], indirect=True)


def forgive(complaints, cause):
    """Chromium logs each request that is refused, or finds no server."""
    expected = [one for one in complaints if re.search(f"Failed to load resource.*({cause})", one)]
    assert expected
    complaints[:] = [one for one in complaints if one not in expected]


class Server:
    """The command itself, in a process that a test may kill."""

    def __init__(self, file, *arguments):
        self.file, self._arguments, self._port = file, arguments, 0

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()

    def start(self):
        """The second time, on the same port."""
        command = [sys.executable, _SEEDED, "play", *self._arguments, "--no-browser"]
        command += ["--games", self.file, "--port", str(self._port)]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        found = (re.search(r"http://127.0.0.1:(\d+)/", line) for line in self._process.stdout)
        self.address, self._port = next(filter(None, found)).group(0, 1)

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()

    def ask(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self.address}api/{path}", data, {"Content-Type": "application/json"})
        with build_opener(ProxyHandler({})).open(request) as answer:
            return json.load(answer)

    def warm_up(self, game, text):
        """Compiling takes longer than a test waits for the page."""
        number = self.deal(game, text)["id"]
        self.ask(f"games/{number}/hint", {"revision": 0})
        self.ask(f"games/{number}/give-up", {"revision": 0})
        self.ask(f"games/{number}/review")

    def deal(self, game, text, **rules):
        deal = {"kind": "pasted", "text": text}
        return self.ask("games", {"game": game, "rules": rules, "deal": deal})


class Person:
    """A thing on the table is a card such as `7H`, or a place such as `t3` or `stock`."""

    def __init__(self, page, server, touch):
        self.page, self.server, self.touch = page, server, touch
        self.message = page.locator(".message")
        self._devtools = page.context.new_cdp_session(page)
        self._clock = time.time()

    def open(self, screen=""):
        self.page.goto(f"{self.server.address}#/{screen}")

    def sit_down(self, game, text, **rules):
        self.take_up(self.server.deal(game, text, **rules))

    def take_up(self, state):
        self.open(f"game/{state['id']}")
        self.sees_moves(0)

    def press(self, name, role="button"):
        control = self.page.get_by_role(role, name=name, exact=True).last
        control.tap() if self.touch else control.click()

    def tap(self, thing, times=1):
        """Several times is a double tap, or drumming."""
        point = thing if isinstance(thing, tuple) else self.point(thing)
        self._clock += 1
        for count in range(1, times + 1):
            self._send("down", point, count)
            self._send("up", point, count)

    def lift(self, card, to):
        start = self.point(card)
        self._held = to if isinstance(to, tuple) else self.point(to)
        self._clock += 1
        self._send("down", start)
        for share in (0.3, 0.7, 1):
            self._send(
                "move", [a + share * (b - a) for a, b in zip(start, self._held, strict=True)]
            )

    def let_go(self):
        self._send("up", self._held)

    def drag(self, card, to):
        self.lift(card, to)
        self.let_go()

    def hold(self, card, seconds=1):
        """A long press, or a right click. The finger lifts after `seconds` by its own clock."""
        point = self.point(card)
        self._clock += 1
        if self.touch:
            self._send("down", point)
        else:
            self.page.mouse.click(*point, button="right")
        expect(self.message).to_contain_text("Choose a place")
        if self.touch:
            self._clock += seconds
            self._send("up", point)

    def make(self, route):
        """Play a route of the server's, and wait for the table to show it."""
        before = self.page.locator(".tally").inner_text()
        if route["card"]:
            self.drag(route["card"], route["to"])
        elif route["from"]:
            self.tap("stock")
        else:
            self.press("Redeal")
        expect(self.page.locator(".tally")).not_to_have_text(before, use_inner_text=True)

    def point(self, thing):
        return self.page.evaluate(
            _POINT, [thing, None] if _CARD.fullmatch(thing) else [None, thing]
        )

    def state(self):
        return self.server.ask(f"games/{self.page.evaluate('location.hash').split('/')[2]}")

    def table(self):
        return self.page.evaluate(CARDS)

    def sees_moves(self, moves):
        expect(self.page.locator(".tally")).to_contain_text(re.compile(rf"^{moves} moves?\b"))

    def sees(self, card, place):
        expect(self.page.locator(f'[data-card="{card}"]')).to_have_attribute("data-in", place)

    def sees_the_servers_table(self):
        places = self.state()["scene"]["places"]
        assert self.table() == {place["id"]: place["cards"] for place in places}

    def sees_the_cards_at_rest(self):
        self.page.wait_for_function("() => !document.getAnimations().length")

    def sees_all_of(self, selector):
        assert self.page.locator(selector).count()
        assert self.page.evaluate(_OUT_OF_VIEW, selector) == []

    def need_not_scroll_sideways(self):
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"]

    def _send(self, action, point, count=1):
        """Events bear the person's own clock, so a slow machine parts no double tap."""
        self._clock += 0.04
        where, when = dict(zip("xy", point, strict=True)), {"timestamp": self._clock}
        if self.touch:
            kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[action]
            event = {"type": kind, "touchPoints": [] if action == "up" else [where]}
            self._devtools.send("Input.dispatchTouchEvent", event | when)
        else:
            kind = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}[action]
            event = {"type": kind, "button": "left", "clickCount": count, **where}
            self._devtools.send("Input.dispatchMouseEvent", event | when)
