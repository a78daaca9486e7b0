"""Files past a limit are refused in bounded memory, and those within it cost in proportion."""

import json
import subprocess
import sys
import tracemalloc
from dataclasses import replace
from functools import partial
from time import process_time
from timeit import repeat

import pytest

from cardtable_gui.engine import Session, registry, saves
from tests.stress.readers import READERS, sample


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the memory cap")
def test_oversized_files_are_refused_under_a_memory_cap(qapp, tmp_path, pytestconfig, effort):
    length = effort(quick="quick", long="long")
    command = [sys.executable, "-m", "tests.stress.oversized", str(tmp_path), length]
    lines = subprocess.check_output(command, cwd=pytestconfig.rootpath, timeout=300).splitlines()
    outcomes = list(map(json.loads, lines))
    slowest, _, seconds = max(outcomes, key=lambda outcome: outcome[2])
    print(f"{len(outcomes)} files; the slowest, {slowest}, took {seconds:.2f} s")
    assert [case for case, cause, _ in outcomes if not cause] == []
    assert seconds < effort(quick=20, long=1)


def a_save(size, folder):
    table = registry.game("free-table").load()
    return saves.encode(Session(table(replace(table().options, decks=size // 10))).snapshot)


def a_lesson(size, folder):
    head, mark, step = sample("v1-lesson.toml", folder).partition(b"[[step]]")
    return head + mark + step + (mark + step.replace(b'name = "second"', b"")) * (size // 20 - 1)


GROWING = {
    "v1-own-deck.cardtable": a_save,
    "v1-lesson.toml": a_lesson,
    "deck.csv": lambda size, _: b"name,kind\n" + b"".join(b"a,%d\n" % n for n in range(10 * size)),
    "hands.phhs": lambda size, folder: b"".join(
        b"[%d]\n" % n + sample("hand.phh", folder) for n in range(size // 10)
    ),
    "boards.pbn": lambda size, folder: (sample("boards.pbn", folder) + b"\r\n") * size,
}


@pytest.mark.parametrize("name", GROWING)
def test_ten_times_the_size_costs_about_ten_times_as_much(name, tmp_path, effort):
    path, costs, usual = tmp_path / name, [], effort(quick=20, long=100)
    for size in (usual, usual, 10 * usual):
        path.write_bytes(GROWING[name](size, tmp_path))
        # timeit holds back the collector, one pass of which would outweigh a small file.
        read = partial(READERS[name], path)
        seconds = min(repeat(read, timer=process_time, repeat=effort(quick=1, long=3), number=1))
        tracemalloc.start()
        read()
        costs.append((seconds, tracemalloc.get_traced_memory()[1]))
        tracemalloc.stop()
    # The first reading pays for imports.
    (time, memory), (more_time, more_memory) = costs[1:]
    print(f"{name}: time ×{more_time / max(time, 1e-6):.1f}, memory ×{more_memory / memory:.1f}")
    assert more_memory < 15 * memory
    assert effort(quick=True, long=more_time < 25 * time)
