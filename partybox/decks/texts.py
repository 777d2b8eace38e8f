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
_FENCE = re.compile(r"```\w*")  # Around a list that was copied from a chat.
_PREFACE = re.compile(r"sep=.|// .*")  # A first line that is meant for Excel or for programmers.
_SAMPLE_CHARACTERS = 2000  # Of each line, when telling the form.
_JSON = re.compile(r'\[\s*["\[\]{]|\{\s*["}]|\[.*\]\Z')
_OTHER_COMMAS = re.compile("[，、،]")


def records(text: str, kind: Kind, suffix: str) -> Iterable[Record]:
    lines = _lines(text)
    head = list(islice((row for row in _listed(lines) if tidy(_sample(row[1]))), HEAD_ROWS))
    if not head:
        return ()
    opening = "\n".join(line for _, line in head[:2]).strip()
    if _JSON.match(opening) or (suffix == ".json" and opening.startswith(("[", "{"))):
        return _json(lines, first=head[0][0])
    if len(head) == 1 and not _is_only_header(head[0][1]):
        return _single_line(*head[0])
    is_table = suffix in _TABLE_SUFFIXES
    delimiter, header = _header(lines, titled=is_table)
    delimiter = delimiter or _delimiter(lines, [_sample(line) for _, line in head], is_table)
    if not delimiter:
        return (Record(at_line, number, line) for number, line in _listed(lines))
    columns = tables.columns(header, _head(lines, delimiter), kind, at_line)
    return tables.records(_rows(lines, delimiter), columns, at_line)


def _lines(text: str) -> list[str]:
    """What only wraps the list is blanked, so that every line keeps its number."""
    if "\0" in text:
        line = len(text[: text.index("\0") + 1].splitlines())
        raise at_line(line, tr("This is binary data, or text in another encoding."))
    # Windows marks the start of a file, and DOS its end.
    lines = text.lstrip("\ufeff").rstrip("\x1a").rstrip("\r\n").splitlines()
    if lines and _PREFACE.fullmatch(lines[0]):
        lines[0] = ""
    return ["" if _FENCE.fullmatch(line) else line for line in lines] if "```" in text else lines


def _sample(line: str) -> str:
    return line[:_SAMPLE_CHARACTERS]


def _listed(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    return (
        (number, line)
        for number, line in enumerate(lines, 1)
        if line.strip() and not tables.is_comment(line)
    )


def _is_only_header(line: str) -> bool:
    cells = re.split(f"[{_DELIMITERS}]", line, maxsplit=HEAD_ROWS)
    return tables.known_names(cells) > 1


def _single_line(number: int, line: str) -> Iterator[Record]:
    line = _OTHER_COMMAS.sub(",", line)
    ((_, cells),) = _rows([line], max(",;\t", key=line.count), first=number, strict=False)
    return (Record(at_line, number, cell) for cell in cells if cell.strip())


def _header(lines: Sequence[str], titled: bool) -> tuple[str, Row | None]:
    """The header and its delimiter, which is the one that uncovers the most known names."""
    found = {
        delimiter: header
        for delimiter in _ONE_COLUMN + _DELIMITERS
        if (header := tables.find_header(_head(lines, delimiter), titled=titled))
    }
    best = max(found, key=lambda d: (tables.known_names(found[d][1]), len(found[d][1])), default="")
    return best, found.get(best)


def _delimiter(lines: Sequence[str], head: Sequence[str], is_table: bool) -> str:
    """The delimiter of a table that has no header, or "" for a plain list."""
    if not is_table:
        # Cells that were copied from a spreadsheet have a tab in every line.
        pasted = all("\t" in line.lstrip() for line in head)
        return "\t" if pasted else ""
    widths = {d: [len(cells) for _, cells in tables.data(_head(lines, d))] for d in _DELIMITERS}
    for delimiter in _DELIMITERS:
        if len(set(widths[delimiter])) == 1 and widths[delimiter][0] > 1:
            return delimiter
    # In uneven lines it is punctuation if a space follows, or if it is inside a number.
    likeliest = max(_DELIMITERS, key=lambda d: sum(width > 1 for width in widths[d]))
    unquoted = re.sub(r'"[^"]*"|\d,\d', "x", "\n".join(head))
    return likeliest if re.search(f"{likeliest}(?! )", unquoted) else _ONE_COLUMN


def _head(lines: Sequence[str], delimiter: str) -> list[Row]:
    """The first filled rows, as far as this delimiter makes sense of them."""
    head: list[Row] = []
    with suppress(PackError):
        rows = filter(tables.is_filled, _rows(map(_sample, lines), delimiter, strict=False))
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


def _json(lines: Sequence[str], first: int) -> Iterator[Record]:
    advice = tr('Supply one list of strings, like ["sun hat", "ski lift"].')
    try:
        items = json.loads("\n".join(lines[first - 1 :]), strict=False)
    except (ValueError, RecursionError) as error:
        line = first + (error.lineno - 1 if isinstance(error, json.JSONDecodeError) else 0)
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
