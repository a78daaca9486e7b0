import lzma
import os
import random
import shutil
import subprocess
import sys
import tarfile
from importlib import metadata

import licences
import msgspec
import pytest
import tarballs
from product import APP_ID, FILE_KINDS, ROOT

from cardtable_gui.engine import registry, saves

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these packages are for Linux")


def needs(*programs):
    return pytest.mark.skipif(not all(map(shutil.which, programs)), reason=f"needs {programs}")


@pytest.fixture
def share(qapp, tmp_path):
    from linux_packages import write_desktop_files

    write_desktop_files(tmp_path / "my cärds/share")
    return tmp_path / "my cärds/share"


@pytest.fixture
def small_blocks(monkeypatch):
    monkeypatch.setattr(tarballs, "LARGE", 1000)
    monkeypatch.setattr(tarballs, "BLOCK", 1500)
    monkeypatch.setattr(tarballs, "_FILTERS", [{"id": lzma.FILTER_LZMA2, "preset": 0}])


@pytest.mark.usefixtures("small_blocks")
def test_a_tarball_is_one_stream_and_shares_its_large_files(tmp_path):
    folder, cache = tmp_path / "app", tmp_path / "cache"
    folder.mkdir()
    sizes = (0, 999, 1000, 1024, 3000, 200_000)
    files = {f"é {size}": random.Random(size).randbytes(size) for size in sizes}
    for name, content in files.items():
        (folder / name).write_bytes(content)
        (folder / name).chmod(0o600)
    kept = []
    for top in ("cardtable", "./usr/lib/cardtable"):
        tarballs.write_tarball(tmp_path / "a.tar.xz", tarballs.members(folder, top), cache)
        decoder = lzma.LZMADecompressor()
        decoder.decompress((tmp_path / "a.tar.xz").read_bytes())
        assert (decoder.eof, decoder.unused_data) == (True, b"")
        with tarfile.open(tmp_path / "a.tar.xz") as tar:
            assert {name: tar.extractfile(f"{top}/{name}").read() for name in files} == files
            assert {member.mode for member in tar if member.isfile()} == {0o644}
        kept.append(sum(path.stat().st_size for path in cache.iterdir()))
    assert kept[1] - kept[0] < 5_000


def test_the_app_opens_every_kind_of_file_that_it_claims():
    opened = {end for kind in registry.entries(registry.FileType) for end in kind.suffixes}
    assert {f".{kind.extension}" for kind in FILE_KINDS} <= {saves.SUFFIX, *opened}


@needs("appstreamcli", "desktop-file-validate")
def test_the_menu_entry_and_appstream_data_are_valid(share):
    entry = share / "applications/cardtable.desktop"
    assert subprocess.check_output(["desktop-file-validate", entry]) == b""
    data = share / f"metainfo/{APP_ID}.metainfo.xml"
    subprocess.run(["appstreamcli", "validate", "--no-net", data], check=True)


@needs("update-mime-database", "update-desktop-database")
def test_the_archive_adds_itself_to_the_menu_and_takes_itself_out(share, tmp_path):
    script = shutil.copy(ROOT / "packaging/linux/add-to-menu", share.parent)
    home = tmp_path / "home"
    link, own = home / ".local/bin/cardtable", home / ".local/share"
    environment = {"HOME": str(home), "PATH": os.environ["PATH"]}
    subprocess.run([script], env=environment, check=True)
    assert link.readlink() == share.parent / "cardtable"
    assert f'Exec="{link}" %f' in (own / "applications/cardtable.desktop").read_text()
    for kind in FILE_KINDS:
        assert f"{kind.mime_type}:*.{kind.extension}" in (own / "mime/globs2").read_text()
        assert f"{kind.mime_type}=cardtable" in (own / "applications/mimeinfo.cache").read_text()
    subprocess.run([script, "--remove"], env=environment, check=True)
    assert not [*home.rglob("*cardtable*")]


@needs("dpkg-query")
def test_notices_cover_what_ships_and_nothing_else():
    notices = licences.third_party_notices([msgspec.__file__, saves.__file__])
    titles = [line.split()[0] for line in notices.partition("=")[0].splitlines()[2:] if line]
    assert titles[:3] == ["Python", "msgspec", "Qt"]
    assert metadata.distribution("msgspec").read_text("licenses/LICENSE").strip() in notices
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in notices
    assert "Inside ICU" not in notices


@needs("dpkg-query")
def test_works_inside_qt_get_their_texts_or_else_the_builder_is_told(tmp_path, monkeypatch, capsys):
    texts = {
        "doc/libqt6core6t64/copyright": "HarfBuzz. See /usr/share/common-licenses/CC0-1.0.",
        "common-licenses/CC0-1.0": "No rights reserved",
    }
    for name, text in texts.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(licences, "TEXTS", tmp_path)
    notices = licences.third_party_notices([str(tmp_path / "libicuuc.so.73")])
    assert all(text in notices for text in texts.values())
    told = capsys.readouterr().out
    assert ("Qt Base" in told, "Qt SVG" in told, "ICU" in told) == (False, True, True)
