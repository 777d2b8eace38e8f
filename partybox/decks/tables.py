"""Rows of cells: finding the header, and reading the columns it names. Internal."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import takewhile
from typing import NamedTuple

from partybox.decks.pack import Kind, key
from partybox.decks.records import Blame, Record, excerpt
from partybox.language import tr

Row = tuple[int, Sequence[str]]  # Its line in the file, and its cells.

HEAD_ROWS = 50  # How many rows are looked at to tell a table's layout.
_TITLE_ROWS = 3  # The most that may stand above a header of one known name.
_PREAMBLE_ROWS = 10  # The most above an unmistakable one.

# Where a header has two names from one list, the earlier name counts.
_TEXT = {
    Kind.TERMS: "term terms begriff begriffe word words wort wörter woerter phrase phrases "
    "expression ausdruck suchbegriff",
    Kind.THEMES: "theme themes thema themen topic topics category categories kategorie kategorien",
}
_MODE = "mode modus art darstellung darstellungsart"
_LEVEL = "level stufe difficulty schwierigkeit schwierigkeitsgrad niveau value wert points punkte"
_SECOND = "secondtheme zweitesthema theme2 thema2 second"
_KNOWN = frozenset(" ".join([*_TEXT.values(), _MODE, _LEVEL, _SECOND]).split())


class Columns(NamedTuple):
    """Without a header, the first column is the term and the others are ignored."""

    text: int = 0
    mode: int | None = None
    level: int | None = None
    second: int | None = None
    header: Row = (0, ())


def is_filled(row: Row) -> bool:
    return any(map(str.strip, row[1]))


def is_comment(cell: str) -> bool:
    return cell.lstrip().startswith("#")


def data(head: Sequence[Row]) -> list[Row]:
    return [row for row in head if not is_comment(row[1][0])]


def known_names(cells: Sequence[str]) -> int:
    return sum(_name(cell) in _KNOWN for cell in cells)


def find_header(head: Sequence[Row], *, titled: bool = True) -> Row | None:
    """Rows above a header are dropped, so a lone "word" far down a list must not pass for one."""
    above: list[int] = []
    for row in head:
        cells = row[1]
        if is_comment(cells[0]) and cells[0].strip() != "#":  # A lone # may head the row numbers.
            continue
        names = {_name(cell) for cell in cells}
        has_text = any(names.intersection(words.split()) for words in _TEXT.values())
        others = sum(not names.isdisjoint(words.split()) for words in (_MODE, _LEVEL, _SECOND))
        under_title = titled and len(above) <= _TITLE_ROWS and all(n == 1 for n in above)
        if has_text + others > 1 and len(above) <= _PREAMBLE_ROWS:
            return row
        if has_text and (under_title or not above):
            return row
        above.append(_filled_cells(row))
    return None


def columns(header: Row | None, head: Sequence[Row], kind: Kind, blame: Blame) -> Columns:
    if header is None:
        return Columns(header=(_title_end(data(head)), ()))
    line, cells = header
    names = [_name(cell) for cell in cells]

    def find(words: str) -> int | None:
        column = next((names.index(word) for word in words.split() if word in names), None)
        if column is not None and names.count(names[column]) > 1:
            problem = tr("Two columns are called “{name}”. Rename or remove one.")
            raise blame(line, problem.format(name=excerpt(cells[column])))
        return column

    text = find(_TEXT[kind])
    if text is None and kind == Kind.TERMS:
        raise blame(line, tr("No column is called “term”. Name one so, or import it as themes."))
    if text is None:
        raise blame(line, tr("No column is called “theme”. Name one so, or import it as terms."))
    if kind == Kind.TERMS:
        return Columns(text, find(_MODE), find(_LEVEL), None, header)
    return Columns(text, None, find(_LEVEL), find(_SECOND), header)


def records(rows: Iterable[Row], columns: Columns, blame: Blame) -> Iterator[Record]:
    header_line, header = columns.header
    text_is_last = columns.text == len(header) - 1
    for line, cells in rows:
        if line <= header_line or not cells or is_comment(cells[0]) or cells == header:
            continue
        if text_is_last and any(map(str.strip, cells[len(header) :])):
            problem = tr("It has more cells than the header. Put quotation marks round the text.")
            raise blame(line, problem)
        text = _cell(cells, columns.text)
        second = None if columns.second is None else _cell(cells, columns.second)
        if text.strip() or second:
            mode, level = _cell(cells, columns.mode), _cell(cells, columns.level)
            yield Record(blame, line, text, mode, level, second)


def _title_end(head: Sequence[Row]) -> int:
    """Without a header, only lone cells that a gap parts from wider rows are a title."""
    lone = len(list(takewhile(lambda row: _filled_cells(row) == 1, head)))
    if not 0 < lone <= _TITLE_ROWS or lone == len(head):
        return 0
    line, rest = head[lone - 1][0], head[lone:]
    return line if rest[0][0] > line + 1 and all(_filled_cells(row) > 1 for row in rest) else 0


def _filled_cells(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row[1])


def _cell(cells: Sequence[str], column: int | None) -> str:
    return cells[column] if column is not None and column < len(cells) else ""


def _name(cell: str) -> str:
    """As in "Second_theme", "Term:" or "Level (3-5)"."""
    return key(re.sub(r"\([^()]*\)\s*$", "", cell[:200])).replace("_", "").rstrip(":*")
