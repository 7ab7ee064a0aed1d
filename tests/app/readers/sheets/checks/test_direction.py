import pytest

import cardluck

ROWS = ["3,23", "10,16", "0,26", "20,6", "5,21", "8,18"]
PLAIN = " / ".join(["Ann,Bob", *ROWS])


def with_column(heading, cells):
    rows = (f"{row},{cell}" for row, cell in zip(ROWS, cells, strict=True))
    return " / ".join([f"Ann,Bob,{heading}", *rows])


LOW_WINNERS = with_column("Winner", ["Ann", "Ann", "Ann", "Bob", "Ann", "Ann"])
HIGH_WINNERS = with_column("Winner", ["Bob", "Bob", "Bob", "Ann", "Bob", "Bob"])


@pytest.mark.parametrize(
    ("text", "options", "reason"),
    [
        (PLAIN, {}, "high scores win (assumed; --lower-wins if not)"),
        (PLAIN, {"lower_wins": True}, "low scores win (as asked)"),
        (PLAIN, {"game": "hearts"}, "low scores win (as in Hearts)"),
        (PLAIN, {"game": "Hearts", "lower_wins": False}, "high scores win (as asked)"),
        (PLAIN, {"file": "skyjo_2024.csv"}, "low scores win (as in Skyjo)"),
        (PLAIN, {"file": "sweethearts.csv"}, "high scores win (assumed; --lower-wins if not)"),
        ("Our Phase 10 scores / " + PLAIN, {}, "low scores win (as in Phase 10)"),
        ("# lowest score wins / " + PLAIN, {}, "low scores win (as the sheet says)"),
        ("Hearts, where high wins / " + PLAIN, {}, "high scores win (as the sheet says)"),
        (PLAIN + " / Lowest total wins", {}, "low scores win (as the sheet says)"),
        ("Highest score loses / " + PLAIN, {}, "low scores win (as the sheet says)"),
        ("Wenigste Punkte gewinnen / " + PLAIN, {}, "low scores win (as the sheet says)"),
        ("Strafpunkte / " + PLAIN, {}, "low scores win (as the sheet says)"),
        (PLAIN, {"file": "FamilyHeartsScores.csv"}, "low scores win (as in Hearts)"),
        (PLAIN, {"file": "golf-scores.csv"}, "low scores win (as in Golf)"),
        ("Ligretto at the golf club / " + PLAIN, {}, "high scores win (as in Ligretto)"),
        ("Dutch Blitz / " + PLAIN, {}, "high scores win (as in Dutch Blitz)"),
        (with_column("Game", ["Golf"] * 6), {}, "low scores win (as in Golf)"),
        (LOW_WINNERS, {}, "low scores win (as the sheet's winners show)"),
        ("Hearts / " + HIGH_WINNERS, {}, "high scores win (as the sheet's winners show)"),
    ],
)
def test_the_first_line_says_which_score_wins_and_why(read, text, options, reason):
    sheet = read(text, **options)
    assert sheet.reading.summary.endswith(f"; {reason}.")
    assert (sheet.lower_wins, sheet.reading.warnings) == (reason.startswith("low"), [])


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.replace("Bob", "Lama"),
        "Whoever has at least 3 wins gets cake / " + PLAIN,
        "# cards left cost 2 penalty points / " + PLAIN,
        PLAIN + " / Fewest wins: Ann",
        PLAIN + " / # Ann wins by less than 10 points",
        PLAIN + " / # Bob loses despite high score",
        PLAIN + " / # low scoring night but Bob wins",
        PLAIN + " / Bob went to play golf",
    ],
)
def test_stray_words_do_not_turn_a_sheet_round(read, text):
    assert not read(text).lower_wins


def test_a_winner_who_contradicts_the_scores_is_pointed_out(read):
    (warning,) = read(HIGH_WINNERS.replace("0,26,Bob", "0,26,Ann")).reading.warnings
    assert "not the highest score in 1 of 6 rounds: see line 4" in warning
    assert "in 6 of 6 rounds" in read(LOW_WINNERS, lower_wins=False).reading.warnings[0]


def test_a_game_that_is_scored_both_ways_gets_a_warning(read):
    assert "Uno is scored both ways" in read(PLAIN, game="Uno").reading.warnings[0]


@pytest.mark.parametrize(
    "text",
    [
        "Ann,Bob,Cy / 1,2,3 / 3,1,2 / 1,3,2 / 2,1,3",
        "Ann,Bob,Winner / 3,23,Ann / 20,6,Bob",
        "Hearts and Spades / " + PLAIN,
        "Our Cabo trip / " + PLAIN,
        "Lowest total at the end wins / " + PLAIN,
        "Ann,Bob,Cy / 1,2,2 / 3,1,2 / 1,1,2 / 2,1,3",
        "A,B,C,E / 16,4,3,3 / 1,5,5,15 / 2,2,21,1 / 3,4,3,16",
    ],
)
def test_a_doubtful_direction_is_asked_for(read, text):
    with pytest.raises(cardluck.InputError, match="--lower-wins or --higher-wins"):
        read(text)
    assert read(text, lower_wins=True).lower_wins


def test_games_that_are_scored_differently_do_not_add_up(read):
    text = with_column("Game", ["Hearts", "Spades"] * 3)
    with pytest.raises(cardluck.InputError, match=r"“Hearts”, “Spades”. Choose with --game"):
        read(text)
    hearts, spades = read(text, game="hearts"), read(text, game="spades")
    assert (len(hearts.rounds), hearts.lower_wins, spades.lower_wins) == (3, True, False)


def test_an_unknown_game_is_not_scored_like_a_known_one_beside_it(read):
    with pytest.raises(cardluck.InputError, match="several games"):
        read(with_column("Game", ["Hearts", "Azul"] * 3))
    assert "put together" in read(with_column("Game", ["Skat", "Azul"] * 3)).reading.warnings[0]


def test_trumps_are_no_games(read):
    sheet = read(with_column("Game", ["Hearts", "Spades", "Clubs"] * 2))
    assert (len(sheet.rounds), sheet.lower_wins) == (6, False)
