"""What goes into the packaged app, and what is left out."""

import re
import subprocess
import sys
from collections.abc import Callable, Container, Iterable
from functools import cache
from pathlib import Path, PurePath

from product import ROOT

Entry = tuple[str, str, str]
"""PyInstaller's (path in the app, source path, kind)."""

# Optional imports of our libraries, which would be collected wherever they are installed.
EXCLUDED_MODULES = [
    *("IPython", "PIL", "matplotlib", "pandas", "scipy", "tkinter"),
    *("_pytest", "hypothesis", "mypy", "pygments", "pytest", "rich", "setuptools", "yaml"),
    *("numba.tests", "numpy.f2py"),
    *("PySide6.QtDBus", "PySide6.QtNetwork"),
    *("curses", "readline", "ssl"),
]

# Games in the user's folder can import only what ships, and may well want these.
MODULES_FOR_PLUG_INS = [
    *("bisect", "cmath", "copy", "decimal", "fractions", "graphlib", "heapq", "random"),
    *("secrets", "statistics", "string", "textwrap"),
]

_QT_PLUGIN = re.compile(r"PySide6/(Qt/)?plugins/(.*)")
_KEPT_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(cocoa|offscreen|wayland|windows|xcb)\."
    r"|imageformats/(lib)?q(ico|svg)\."
    r"|platforminputcontexts/lib(compose|ibus)"
    r"|platformthemes/libqxdgdesktopportal"
    r"|wayland-shell-integration/libxdg-shell"
    r"|(iconengines|styles|wayland-decoration-client)/"
)
_UNUSED = re.compile(
    r"PySide6/(Qt/)?translations/"
    # 20 MB of software OpenGL for Windows. Nothing here draws with OpenGL.
    r"|PySide6/opengl32sw\.dll"
    r"|numba/np/ufunc/(omp|tbb)pool"
    # Python has its own hashes, without OpenSSL.
    r"|(.*/)?_hashlib\."
    # Every system with a glibc new enough has these, and its graphics driver needs its own.
    r"|lib(stdc\+\+|gcc_s)\.so"
    # Every desktop has these, and its fonts, settings and other libraries expect its own versions.
    r"|lib(X11|X11-xcb|Xau|Xdmcp|dbus-1|fontconfig|freetype|g(lib|thread)-2\.0|z|zstd)\.so"
)


def project_modules(root: Path = ROOT) -> dict[str, Path]:
    """Every module, since games and jobs are found by name as the app runs."""
    return {
        ".".join(path.relative_to(root).with_suffix("").parts).removesuffix(".__init__"): path
        for path in sorted((root / "cardtable_gui").rglob("*.py"))
        if path.stem != "__main__"
    }


def kernel_modules(root: Path = ROOT) -> list[str]:
    """These ship as source, because Numba files its cache under the path of a kernel's source."""
    imports_kernels = re.compile(rb"^\s*(from|import) cardtable_gui\b.*\bkernels\b", re.MULTILINE)
    modules = project_modules(root)
    return [name for name, path in modules.items() if imports_kernels.search(path.read_bytes())]


def resource_files(root: Path = ROOT) -> list[tuple[str, str]]:
    """(file, folder in the app). With its `__init__.py`, the folder imports as a package."""
    resources = root / "resources"
    return [
        (str(path), str("cardtable_resources" / path.parent.relative_to(resources)))
        for path in sorted(resources.rglob("*"))
        if path.is_file() and path.suffix != ".pyc"
    ]


@cache
def direct_links(binary: str) -> list[str]:
    if sys.platform == "linux":
        # PyInstaller asks ldd, which also lists the links of the links.
        headers = subprocess.check_output(["objdump", "--private-headers", binary], text=True)
        return re.findall(r"NEEDED +(\S+)", headers)
    from PyInstaller.depend.bindepend import get_imports

    return [name for name, _ in get_imports(binary)]


def prune(
    entries: list[Entry], links_of: Callable[[str], Iterable[str]] = direct_links
) -> list[Entry]:
    """Drop unused files, and the libraries that only they link to."""
    binaries = {
        PurePath(name).name: source
        for name, source, kind in entries
        if kind in ("BINARY", "EXTENSION")
    }

    def reach(names: Iterable[str], among: Container[str]) -> set[str]:
        found: set[str] = set()
        pending = list(names)
        while pending:
            if (name := pending.pop()) in among and name not in found:
                found.add(name)
                pending += [PurePath(link).name for link in links_of(binaries[name])]
        return found

    kept = [entry for entry in entries if not _is_unused(PurePath(entry[0]).as_posix())]
    left = binaries.keys() & {PurePath(name).name for name, _, _ in kept}
    suspects = reach(binaries.keys() - left, binaries)
    orphans = suspects - reach(left - suspects, left)
    return [entry for entry in kept if PurePath(entry[0]).name not in orphans]


def _is_unused(name: str) -> bool:
    if plugin := _QT_PLUGIN.match(name):
        return not _KEPT_QT_PLUGINS.match(plugin[2])
    return bool(_UNUSED.match(name))
