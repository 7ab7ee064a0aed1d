import io
import zipfile
from pathlib import Path

import openpyxl
import pytest

import cardluck

ROWS = [["Ann", "Bob"], [12, -3], [7, 1.5]]
ROUNDS = [{"Ann": 12, "Bob": -3}, {"Ann": 7, "Bob": 1.5}]


def points(sheet):
    return [played.points for played in sheet.rounds]


def xlsx(*replacements, **sheets):
    """A workbook of these worksheets, in whose XML each old text is replaced by a new one."""
    book, file, changed = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    with zipfile.ZipFile(file) as source, zipfile.ZipFile(changed, "w") as target:
        parts = {name: source.read(name).decode() for name in source.namelist()}
        for old, new in replacements:
            assert any(old in xml for xml in parts.values())
            parts = {name: xml.replace(old, new) for name, xml in parts.items()}
        for name, xml in parts.items():
            target.writestr(name, xml)
    return changed.getvalue()


def ods(rows):
    space = 'xmlns:{0}="urn:oasis:names:tc:opendocument:xmlns:{0}:1.0"'.format
    content = (
        f"<office:document-content {space('office')} {space('table')} {space('text')}><office:body>"
        f'<office:spreadsheet><table:table table:name="S">{rows}</table:table></office:spreadsheet>'
        "</office:body></office:document-content>"
    )
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", f"<manifest:manifest {space('manifest')}/>")
        archive.writestr("content.xml", content)
    return file.getvalue()


def ods_row(*values, across=1, down=1):
    kinds = {str: 'string"><text:p>{}</text:p>', int: 'float" office:value="{}">'}
    cells = "".join(
        f'<table:table-cell table:number-columns-repeated="{across}" office:value-type="'
        f"{kinds.get(type(value), kinds[int]).format(value)}</table:table-cell>"
        for value in values
    )
    return f'<table:table-row table:number-rows-repeated="{down}">{cells}</table:table-row>'


def test_ods_and_xls_are_read_like_xlsx(read):
    assert points(read(ods("".join(ods_row(*row) for row in ROWS)))) == ROUNDS
    old = read((Path(__file__).parents[4] / "data/sheets/dated.xls").read_bytes())
    assert (points(old), str(old.rounds[1].day)) == (ROUNDS, "2024-02-01")


@pytest.mark.parametrize(
    "make",
    [
        lambda: ods(ods_row(1, across=1000, down=1_000_000)),
        lambda: ods(ods_row("x" * 100_000, down=100_000)),
        lambda: xlsx(("</sheetData>", '<row><c r="ZZZ1"/></row>' * 9000 + "</sheetData>"), S=ROWS),
        lambda: xlsx(("</sheetData>", f"<row>{'<c/>' * 3_000_000}</row></sheetData>"), S=ROWS),
    ],
)
def test_a_small_workbook_cannot_unfold_past_the_limits(read, make):
    with pytest.raises(cardluck.InputError, match="the limit is"):
        read(make())


def test_a_formula_gives_its_stored_value_and_an_empty_text_is_a_blank(read):
    stored = [
        ('<c r="A4"><f>2+3</f><v />', '<c r="A4"><f>2+3</f><v>5</v>'),
        ('<c r="B4"><f>""</f><v />', '<c r="B4" t="str"><f>""</f><v></v>'),
    ]
    sheet = read(xlsx(*stored, S=[*ROWS, ["=2+3", '=""']]))
    assert points(sheet) == [*ROUNDS, {"Ann": 5}]


def test_an_error_in_a_cell_is_no_score(read):
    with pytest.raises(cardluck.InputError, match="row 4: “#DIV/0!” under “Bob”"):
        read(xlsx(S=[*ROWS, [4, "#DIV/0!"]]))


def test_the_rounds_are_chosen_over_longer_standings(read):
    standings = [["Player", "Points"], *([f"Player {n}", 90 - n] for n in range(9))]
    crossed = [[None, *"ABC"], ["A", None, 2, 5], ["B", 4, None, 1], ["C", 0, 3, None]]
    sheet = read(xlsx(Standings=standings, Crossed=crossed, Rounds=ROWS))
    assert (points(sheet), "not “Standings”" in sheet.reading.warnings[0]) == (ROUNDS, True)


def test_the_rounds_are_chosen_over_a_longer_template(read):
    template = [["Round", "Ann", "Bob"], *([number, 0, 0] for number in range(1, 30))]
    assert points(read(xlsx(Template=template, Rounds=ROWS))) == ROUNDS


def test_a_worksheets_name_can_say_which_score_wins(read):
    assert read(xlsx(Hearts=ROWS)).lower_wins
    with pytest.raises(cardluck.InputError, match="--lower-wins"):
        read(xlsx(Hearts=ROWS, Ligretto=ROWS), worksheets=["Hearts", "Ligretto"])
