"""Gathers the licence of everything that ships in the app."""

import os
import re
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

# Qt's wheels hold no licence texts, so those come from Debian, or from a copy of its folder.
TEXTS = Path(os.environ.get("CARDTABLE_LICENCE_TEXTS", "/usr/share"))

_LICENCE_FILE = re.compile(r"\.dist-info/(licenses/|[^/]*(licen[cs]e|copying|notice))", re.I)
_QT = """\
Card Table uses Qt and PySide6, copyright The Qt Company Ltd. and other contributors, under the
GNU Lesser General Public License, version 3 (LGPL-3 and GPL-3 below). They are unmodified shared
libraries in the folder PySide6, and you may replace them with compatible ones.
Their source is at https://download.qt.io/official_releases/"""
_BORROWED = """\
{work} holds other people's code. Its makers list that code, release by release, at
{address}"""
_FROM_DEBIAN = """
The notices below are from the Debian package {package}, which may be of another release.
Code that was added since is named only at that address.

"""

Notice = tuple[str, str]
"""(title, text)."""


class _Composite(NamedTuple):
    """A work whose own licence file, if it has one, leaves out the works built into it."""

    name: str
    debian_package: str
    """A glob pattern."""
    address: str


_QT_LIST = "https://doc.qt.io/qt-6/licenses-used-in-qt.html"
_COMPOSITES = (
    _Composite("Python", "libpython3*-minimal", "https://docs.python.org/3/license.html"),
    _Composite("Qt Base", "libqt6core6*", _QT_LIST),
    _Composite("Qt SVG", "libqt6svg6", _QT_LIST),
    _Composite("ICU", "libicu[0-9]*", "https://github.com/unicode-org/icu/blob/main/LICENSE"),
)


def third_party_notices(sources: Iterable[str]) -> str:
    """One text for all these files: a list of the works, and then their licences."""
    files = {Path(source).resolve() for source in sources}
    notices = [_python(), *_wheels(files), *_system_libraries(files), ("Qt", _QT)]
    # Only Qt's wheel for Linux brings ICU.
    has_icu = any(file.name.startswith("libicu") for file in files)
    notices += [_inside(work) for work in _COMPOSITES if has_icu or work.name != "ICU"]
    notices += _common_licences("\n".join(text for _, text in notices))
    titles = "".join(f"  {title}\n" for title, _ in notices)
    rule = "=" * 80
    sections = (f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in notices)
    return "\n".join([f"Card Table includes other people's work:\n\n{titles}", *sections])


def _read(path: Path) -> str:
    return path.read_text("utf-8", errors="replace")


def _python() -> Notice:
    # On Windows the licence lies beside the interpreter, and conda gives it a longer name.
    folder = sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib")
    return f"Python {sys.version.split()[0]}", _read(min(Path(folder).glob("LICENSE*.txt")))


def _inside(work: _Composite) -> Notice:
    text = _BORROWED.format(work=work.name, address=work.address)
    if found := max(TEXTS.glob(f"doc/{work.debian_package}/copyright"), default=None):
        text += _FROM_DEBIAN.format(package=found.parent.name) + _read(found)
    else:
        print(f"The notices inside {work.name} are only a link: install {work.debian_package}")
    return f"Inside {work.name}", text


def _common_licences(notices: str) -> list[Notice]:
    """Qt's, and the long ones to which Debian's notices only refer."""
    named = {"GPL-3", "LGPL-3", *re.findall(r"common-licenses/([\w.-]*\w)", notices)}
    paths = (TEXTS / "common-licenses" / name for name in sorted(named))
    return [(path.name, _read(path)) for path in paths if path.exists()]


def _wheels(shipped: set[Path]) -> Iterator[Notice]:
    for wheel in sorted(metadata.distributions(), key=lambda wheel: wheel.name.lower()):
        home = Path(str(wheel.locate_file(""))).resolve()
        files = wheel.files or []
        if wheel.name == "cardtable-gui" or shipped.isdisjoint(home / file for file in files):
            continue
        texts = [_read(home / file) for file in files if _LICENCE_FILE.search(file.as_posix())]
        # Also beside texts: the only one in PySide's wheel for Windows is Qt's commercial licence.
        stated = wheel.metadata.get("License-Expression") or wheel.metadata.get("License")
        if not (text := "\n\n".join(filter(None, (stated, *texts)))):
            raise ValueError(f"{wheel.name} would ship, but states no licence")
        yield f"{wheel.name} {wheel.version}", text


def _system_libraries(shipped: set[Path]) -> Iterator[Notice]:
    """Those that were copied from the builder's own Debian packages."""
    if sys.platform != "linux":
        return
    # dpkg may know /usr/lib/x/y as /lib/x/y.
    patterns = [
        f"*{path.as_posix().removeprefix('/usr')}"
        for path in shipped
        if path.is_relative_to("/usr/lib") and ".so" in path.name
    ]
    found = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True)
    for package in sorted(set(re.findall(r"^[^:\s]+(?=:)", found.stdout, re.MULTILINE))):
        yield package, _read(Path("/usr/share/doc", package, "copyright"))
