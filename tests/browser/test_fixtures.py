"""The watch that the fixtures keep on every page."""

from .person import laptop


def test_a_page_has_the_screens_size_and_touch(page, screen):
    page.set_content('<meta name="viewport" content="width=device-width">')
    assert page.evaluate("[innerWidth, innerHeight, navigator.maxTouchPoints > 0]") == list(screen)


@laptop
def test_errors_and_requests_for_other_files_are_noticed(page, complaints, tmp_path):
    (tmp_path / "other.css").touch()
    (tmp_path / "page.html").write_text(
        '<link rel="stylesheet" href="other.css">'
        '<script>console.error("said"); throw new Error("thrown")</script>'
    )
    page.goto((tmp_path / "page.html").as_uri())
    assert sorted(complaints) == [
        "console: said",
        f"request: {(tmp_path / 'other.css').as_uri()}",
        "script: thrown",
    ]
    complaints.clear()
