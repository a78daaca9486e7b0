import os
import subprocess
import sys
from pathlib import Path

import pytest

PROGRAM = """
import house_rule
from cardtable_gui.kernels import compilable, kernel

compilable(house_rule.pays)

@kernel
def inner(bet):
    return house_rule.pays(bet)

@kernel(fastmath=True)
def outer(bet):
    return inner(bet)

print(outer(10), "cached" if outer.stats.cache_hits else "compiled")
"""


@pytest.fixture
def run(tmp_path):
    """Call a kernel in a new process, with this rule in another file."""
    (tmp_path / "program.py").write_text(PROGRAM)

    def run(rule, cache=tmp_path / "cache", **environment):
        (tmp_path / "house_rule.py").write_text(rule)
        environment |= {"NUMBA_CACHE_DIR": str(cache), "PYTHONPATH": str(Path(__file__).parents[1])}
        command = [sys.executable, "-B", tmp_path / "program.py"]
        return subprocess.check_output(command, env=os.environ | environment, text=True).strip()

    return run


def test_the_cache_is_used_until_a_rule_or_constant_in_another_file_changes(run):
    assert run("ODDS = 2\ndef pays(bet): return ODDS * bet") == "20 compiled"
    assert run("ODDS = 2\ndef pays(bet): return ODDS * bet") == "20 cached"
    assert run("ODDS = 3\ndef pays(bet): return ODDS * bet") == "30 compiled"
    assert run("ODDS = 3\ndef pays(bet): return ODDS + bet") == "13 compiled"


def test_a_kernel_runs_where_no_cache_can_be_written(run, tmp_path):
    # A file in the place of each folder stops even the superuser.
    blocked = tmp_path / "__pycache__"
    blocked.touch()
    homes = dict.fromkeys(["HOME", "XDG_CACHE_HOME"], str(blocked))
    assert run("def pays(bet): return 2 * bet", cache=blocked, **homes) == "20 compiled"


def with_room_for(size, rule):
    """The rule's module is imported first, so it can stop any file from growing past `size`."""
    pytest.importorskip("resource")
    return f"import resource\nresource.setrlimit(resource.RLIMIT_FSIZE, ({size}, {size}))\n{rule}"


def test_a_kernel_runs_when_the_disk_is_full(run):
    assert run(with_room_for(0, "def pays(bet): return 2 * bet")) == "20 compiled"


def test_a_save_that_fails_half_way_does_not_bring_back_older_code(run, tmp_path):
    assert run("def pays(bet): return 2 * bet") == "20 compiled"
    # An edit to the kernel's own file starts a new index, which uses the old file names again.
    (tmp_path / "program.py").write_text(f"{PROGRAM}# edited")
    room_for_the_index = min(path.stat().st_size for path in tmp_path.rglob("*.nbc")) // 2
    assert run(with_room_for(room_for_the_index, "def pays(bet): return 3 * bet")) == "30 compiled"
    assert run("def pays(bet): return 3 * bet") == "30 compiled"
