"""Requests that the page would never make. All go to this test's own server."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardluck.server.refusals import LARGEST_REQUEST

WORDS = ["klondike", "freecell", "gaps", "pasted", "microsoft", "turn", "7H", "t1", "\ud800", ""]
KEYS = ["kind", "number", "text", "draw", "passes", "cells", "deals", "lock_twos", "\udfff"]
ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(WORDS),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=4,
)


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Host": "example.test:{port}", "Origin": "http://example.test:{port}"},
        {"Host": "127.0.0.1.example.test:{port}"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
    ids=str,
)
def test_another_host_or_origin_is_refused(client, headers):
    headers = {key: text.format(port=client.base_url.port) for key, text in headers.items()}
    before = client.path.read_bytes()
    for route, body in (("/api/setup", None), ("/api/games", {"game": "gaps"})):
        assert "Only the page at" in client.ask(route, body, 403, headers=headers)["error"]
    assert client.path.read_bytes() == before


@pytest.mark.parametrize("name", ["127.0.0.1", "localhost"])
def test_its_own_page_is_answered_under_either_name(client, name):
    host = f"{name}:{client.base_url.port}"
    headers = {"Host": host, "Origin": f"http://{host}", "Sec-Fetch-Site": "same-origin"}
    assert client.ask("/api/setup", headers=headers)["file"] == str(client.path)


def test_a_link_from_elsewhere_opens_the_page(client):
    assert client.get("/", headers={"Sec-Fetch-Site": "cross-site"}).status_code == 200


@pytest.mark.parametrize("route", ["/", "/play/main.js", "/api/setup", "/missing"])
def test_every_answer_forbids_other_sources_and_frames(client, route):
    policy = client.get(route).headers["content-security-policy"]
    assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(policy.split("; "))


@pytest.mark.parametrize(
    "route",
    ["/api/games/0", "/api/games/999", "/api/games/x", "/api/games/²", "/play/%2e%2e/scripts.py"],
)
def test_what_is_not_there(client, route):
    assert client.ask(route, status=404)["error"].startswith("There is no such")


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (b"game=gaps", 400),
        (b"[]", 400),
        (b"\xff", 400),
        (b"[" * 50_000, 400),
        (b'{"game": "gaps", "rules": {"deals": %s%s}}' % (b"[" * 600, b"]" * 600), 400),
        (b'{"game": "gaps"}'.ljust(LARGEST_REQUEST + 1), 413),
    ],
    ids=lambda given: str(given)[:20],
)
def test_a_body_that_is_no_request(client, content, status):
    answer = client.post("/api/games", content=content)
    assert (answer.status_code, list(answer.json())) == (status, ["error"])


@settings(max_examples=120)
@given(
    action=st.sampled_from(["", "moves", "undo", "finish", "retry"]),
    body=st.fixed_dictionaries(
        {"game": st.sampled_from(WORDS[:3]) | ANYTHING, "revision": st.just(0) | ANYTHING},
        optional=dict.fromkeys(["rules", "deal", "move", "card", "to", "from"], ANYTHING),
    ),
)
def test_any_request_is_carried_out_or_refused_in_a_sentence(client, action, body):
    number = client.ask("/api/setup")["playing"] or client.new("klondike")["id"]
    before = client.path.read_bytes()
    route = f"/api/games/{number}/{action}" if action else "/api/games"
    answer = client.post(route, content=json.dumps(body))
    assert answer.status_code in (200, 400, 409, 422), answer.text
    if answer.status_code != 200:
        assert answer.json()["error"].endswith((".", "?"))
        assert client.path.read_bytes() == before
