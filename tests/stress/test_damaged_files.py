"""Every reader takes a damaged or foreign file, or refuses it in one line. None changes it."""

import io
import zipfile
from random import Random

import pytest

from cardtable_gui.app import cli
from tests.stress.mutations import damaged
from tests.stress.readers import READERS, sample


def damaged_inside(workbook, random):
    """Damage to a zip's own bytes seldom gets past its checksums."""
    source, result = zipfile.ZipFile(io.BytesIO(workbook)), io.BytesIO()
    victim = random.choice([*source.namelist(), *["xl/worksheets/sheet1.xml"] * 8])
    with zipfile.ZipFile(result, "w") as target:
        for name in source.namelist():
            part = source.read(name)
            target.writestr(name, damaged(part, random) if name == victim else part)
    return result.getvalue()


def refusal(name, content, folder):
    (path := folder / name).write_bytes(content)
    try:
        READERS[name](path)
    except ValueError as error:
        cause = str(error)
        assert cause.count("\n") == 0 < len(cause) < 1000, cause
        # Python's own words, which tell a user nothing.
        assert not any(words in cause for words in ("set_int_max", "codec", "unpack (")), cause
        return cause
    except Exception as error:
        error.add_note(repr(content[:3000]))
        raise
    finally:
        assert path.read_bytes() == content
    return None


@pytest.mark.parametrize("name", READERS)
def test_damaged_files(qapp, name, tmp_path, effort):
    random, good = Random(name), sample(name, tmp_path)
    assert refusal(name, good, tmp_path) is None
    harms = [damaged, damaged_inside, damaged_inside] if name.endswith("xlsx") else [damaged]
    causes = {
        refusal(name, random.choice(harms)(good, random), tmp_path)
        for _ in range(effort(quick=80, long=2000))
    }
    assert len(causes) > 2


def test_foreign_files(qapp, tmp_path):
    files = {name: sample(name, tmp_path) for name in READERS}
    files |= {
        "": b"",
        "noise": Random(1).randbytes(2000),
        "picture": b"\x89PNG\r\n\x1a\n" + bytes(99),
    }
    for name, read in READERS.items():
        for other, content in files.items():
            if READERS.get(other) is not read and {name, other} != {"hand.phh", "hands.phhs"}:
                assert refusal(name, content, tmp_path), f"{other} was read as {name}"


@pytest.mark.parametrize("command", ["deck", "merge"])
@pytest.mark.parametrize("bad", ["missing", "folder", "noise"])
def test_the_command_line_gives_one_line_and_fails(command, bad, tmp_path, capsys):
    (tmp_path / "folder").mkdir()
    (tmp_path / "noise").write_bytes(Random(1).randbytes(2000))
    assert cli.main([command, str(tmp_path / bad)]) == 1
    printed = capsys.readouterr()
    assert (printed.out, printed.err.count("\n")) == ("", 1)
