"""Packs as CSV, with cells that no spreadsheet takes for a formula."""

import csv
import io
import re

from partybox.decks.pack import Entry, Kind, Pack, TermEntry

_HEADERS = {Kind.TERMS: ("term", "mode", "level"), Kind.THEMES: ("theme", "level", "second_theme")}
# Looking past apostrophes tells the guard from one that belongs to the text.
_FORMULA = re.compile(r"['\s]*[=+\-@\t\r]")
_COMMENT = re.compile(r"'*#")


def to_csv(pack: Pack) -> str:
    out = io.StringIO()
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(_HEADERS[pack.kind])
    writer.writerows(map(_row, pack.entries))
    return out.getvalue()


def spreadsheet_text(cell: str) -> str:
    """The cell, behind an apostrophe if it starts like a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def unguarded(cell: str) -> str:
    """The cell without the apostrophe that export put before it."""
    return cell[1:] if cell.startswith("'") and _guarded(cell[1:]) == cell else cell


def _guarded(cell: str) -> str:
    return f"'{cell}" if _COMMENT.match(cell) else spreadsheet_text(cell)


def _row(entry: Entry) -> tuple[str | int | None, ...]:
    if isinstance(entry, TermEntry):
        return _guarded(entry.text), entry.mode, entry.level
    return _guarded(entry.text), entry.level, _guarded(entry.second)
