import pytest

from cardluck.readers.sheets import read_sheet
from cardluck.readers.sheets.sheet import SheetOptions


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    """Read bytes as a sheet, or a text in which ` / ` ends a line."""
    folder = tmp_path_factory.mktemp("sheets")

    def read_content(content, file="sheet.dat", **options):
        text = content.replace(" / ", "\n").encode() if isinstance(content, str) else content
        (folder / file).write_bytes(text)
        return read_sheet(folder / file, SheetOptions(**options))

    return read_content
