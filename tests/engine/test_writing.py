import errno
import os

import pytest

from cardtable_gui.engine.files import write_atomically


@pytest.fixture
def fail_to_sync(monkeypatch):
    def fail_to_sync(code):
        def fsync(descriptor):
            raise OSError(code, os.strerror(code))

        monkeypatch.setattr(os, "fsync", fsync)

    return fail_to_sync


def test_a_drive_that_cannot_sync_still_takes_a_save(tmp_path, fail_to_sync):
    fail_to_sync(errno.EINVAL)
    write_atomically(tmp_path / "table", b"new")
    assert (tmp_path / "table").read_bytes() == b"new"


def test_a_disk_found_full_only_at_the_sync_keeps_the_old_file(tmp_path, fail_to_sync):
    (tmp_path / "table").write_bytes(b"old")
    fail_to_sync(errno.ENOSPC)
    with pytest.raises(OSError, match="No space"):
        write_atomically(tmp_path / "table", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]
