"""Tells which form a text has: JSON, a table, a single line or a list. Internal."""

import csv
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from partybox.decks import tables
from partybox.decks.pack import Kind, PackError
from partybox.decks.records import Record, at_line, tidy
from partybox.decks.tables import HEAD_ROWS, Row
from partybox.language import tr

_TABLE_SUFFIXES = (".csv", ".tsv")
_DELIMITERS = "\t;,"  # The least likely to be part of a term comes first.
_ONE_COLUMN = "\0"  # A delimiter that no text has.
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19]")
_JSON = re.compile(r'\s*(\[\s*["\[\]{]|\{\s*["}]|\[[^\n]*\]\s*\Z)')
_OTHER_COMMAS = re.compile("[，、،]")


def records(text: str, kind: Kind, suffix: str) -> Iterable[Record]:
    text = text.lstrip("\ufeff").rstrip("\x1a")  # Windows and DOS mark a file's two ends so.
    if binary := _BINARY.search(text):
        line = len(text[: binary.end()].splitlines())
        raise at_line(line, tr("This is binary data, or text in another encoding."))
    if _JSON.match(text) or (suffix == ".json" and text.lstrip().startswith(("[", "{"))):
        return _json(text)
    lines = text.splitlines()
    if lines and re.fullmatch("sep=.", lines[0]):  # A hint that some programs add for Excel.
        lines[0] = ""
    head = list(islice((row for row in _listed(lines) if tidy(row[1])), HEAD_ROWS))
    if len(head) == 1 and not _is_only_header(head[0][1]):
        return _single_line(*head[0])
    is_table = suffix in _TABLE_SUFFIXES
    delimiter, header = _header(lines, titled=is_table)
    delimiter = delimiter or _delimiter(lines, [line for _, line in head], is_table)
    if not delimiter:
        return (Record(at_line, number, line) for number, line in _listed(lines))
    return tables.records(_rows(lines, delimiter), tables.columns(header, kind, at_line), at_line)


def _listed(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    return (
        (number, line)
        for number, line in enumerate(lines, 1)
        if line.strip() and not tables.is_comment(line)
    )


def _is_only_header(line: str) -> bool:
    cells = re.split(f"[{_DELIMITERS}]", line, maxsplit=HEAD_ROWS)
    return tables.known_names(cells) == len(cells) > 1


def _single_line(number: int, line: str) -> Iterator[Record]:
    line = _OTHER_COMMAS.sub(",", line)
    ((_, cells),) = _rows([line], max(",;\t", key=line.count), first=number, strict=False)
    return (Record(at_line, number, cell) for cell in cells if cell.strip())


def _header(lines: Sequence[str], titled: bool) -> tuple[str, Row | None]:
    """The header and its delimiter, which is the one that uncovers the most known names."""
    found = [
        (delimiter, header)
        for delimiter in _ONE_COLUMN + _DELIMITERS
        if (header := tables.find_header(_head(lines, delimiter), titled=titled))
    ]
    return max(found, key=lambda pair: tables.known_names(pair[1][1]), default=("", None))


def _delimiter(lines: Sequence[str], head: Sequence[str], is_table: bool) -> str:
    """The delimiter of a table that has no header, or "" for a plain list."""
    if not is_table:
        # Cells that were copied from a spreadsheet have a tab in every line.
        pasted = all("\t" in line.lstrip() for line in head)
        return "\t" if pasted else ""
    splits = {
        delimiter: [len(cells) > 1 for _, cells in _head(lines, delimiter) if _is_data(cells)]
        for delimiter in _DELIMITERS
    }
    for delimiter, split in splits.items():
        if split and all(split):
            return delimiter
    # When only some lines have one, a space after it says that it is punctuation.
    likeliest = max(splits, key=lambda delimiter: sum(splits[delimiter]))
    unquoted = re.sub(r'"[^"]*"', "x", "\n".join(head))
    return likeliest if re.search(f"{likeliest}(?! )", unquoted) else _ONE_COLUMN


def _is_data(cells: Sequence[str]) -> bool:
    return not tables.is_comment(cells[0])


def _head(lines: Sequence[str], delimiter: str) -> list[Row]:
    """The first filled rows, as far as this delimiter makes sense of them."""
    head: list[Row] = []
    with suppress(PackError):
        rows = filter(tables.is_filled, _rows(lines, delimiter, strict=False))
        head.extend(islice(rows, HEAD_ROWS))
    return head


def _rows(
    lines: Iterable[str], delimiter: str, first: int = 1, strict: bool = True
) -> Iterator[Row]:
    """Strict, because an unclosed quotation mark would otherwise swallow the lines after it."""
    ended = (line.rstrip(" ") + "\n" for line in lines)
    reader = csv.reader(ended, delimiter=delimiter, skipinitialspace=True, strict=strict)
    number = first
    try:
        for cells in reader:
            yield number, cells
            number = first + reader.line_num
    except csv.Error:
        problem = tr("A cell is far too long, or its quotation marks do not enclose it.")
        raise at_line(number, problem) from None


def _json(text: str) -> Iterator[Record]:
    advice = tr('Supply one list of strings, like ["sun hat", "ski lift"].')
    try:
        items = json.loads(text)
    except (ValueError, RecursionError) as error:
        line = error.lineno if isinstance(error, json.JSONDecodeError) else 1
        raise at_line(line, f"{tr('This is not valid JSON.')} {advice}") from None
    if isinstance(items, dict):
        problem = tr("In this JSON object, either the keys or the values could be the terms.")
        raise PackError(f"{problem} {advice}")
    for number, item in enumerate(items, 1):
        if not isinstance(item, str):
            raise _at_item(number, f"{tr('It is not a string.')} {advice}")
        yield Record(_at_item, number, item)


def _at_item(number: int, problem: str) -> PackError:
    message = tr("Item {number} of the list: {problem}")
    return PackError(message.format(number=number, problem=problem))
