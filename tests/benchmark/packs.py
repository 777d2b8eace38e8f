"""Big packs: importing 200,000 lines against 20,000, and dealing from them against 200."""

import tempfile
import time
import tracemalloc
from pathlib import Path
from random import Random

from partybox.decks.dealer import TermDealer
from partybox.decks.pack import Kind, Pack
from partybox.decks.reading import read_file
from partybox.games.activity.cards import COLOURS, VALUES, Mode
from tests.decks.memory import Memory

ROUNDS = 3
DEALS = 150
LINEAR = 13.0  # Ten times the lines, with room for noise and the processor's caches.


def write_table(folder, lines):
    modes, path = tuple(Mode), Path(folder, f"{lines}.csv")
    rows = (f"Süße Überraschung {n},{modes[n % 3]},{VALUES[n // 3 % 3]}\n" for n in range(lines))
    path.write_text("term,mode,level\n" + "".join(rows), encoding="utf-8")
    return path


def import_ms(path):
    start = time.process_time()
    read_file(path, Kind.TERMS)
    return (time.process_time() - start) * 1000


def import_peak_mb(path):
    tracemalloc.start()
    read_file(path, Kind.TERMS)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def deal_ms(entries):
    """The mean over several games, including the first deal from each stack."""
    dealer = TermDealer([Pack("own", Kind.TERMS, entries)], Memory(), Random(1))
    start = time.process_time()
    for n in range(DEALS):
        colour = COLOURS[n // 3 % 6]
        dealer.shown([dealer.deal(VALUES[n % 3], colour, 0).term(colour).text])
    return (time.process_time() - start) * 1000 / DEALS


def best(measure_once, subject):
    return min(measure_once(subject) for _ in range(ROUNDS))


def measure() -> list[tuple[str, float, float, float]]:
    """Rows of label, measured, floor and the target for their ratio."""
    with tempfile.TemporaryDirectory() as folder:
        big, small = write_table(folder, 200_000), write_table(folder, 20_000)
        entries = read_file(big, Kind.TERMS).entries
        times = best(import_ms, big), best(import_ms, small)
        peaks = import_peak_mb(big), import_peak_mb(small)
    deals = best(deal_ms, entries), best(deal_ms, entries[:200])
    return [
        ("Import 200,000 lines against 20,000 (ms)", *times, LINEAR),
        ("Peak memory for 200,000 lines against 20,000 (MB)", *peaks, LINEAR),
        ("Deal from 200,000 terms against 200 (ms)", *deals, 2.0),
    ]
