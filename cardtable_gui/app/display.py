"""Makes sure that Qt can open a window, because on Linux it aborts the process when it cannot."""

import builtins
import ctypes
import os
import shutil
import sys
from importlib import import_module
from pathlib import Path

# The system libraries that Qt links to, each with its Debian package.
_QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libzstd.so.1": "libzstd1",
}
_PLATFORM_LIBRARIES = {
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-render.so.0": "libxcb-render0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-shm.so.0": "libxcb-shm0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-util.so.1": "libxcb-util1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
        "libxcb.so.1": "libxcb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    },
}
# Programs that show a sentence without Qt, best first.
_MESSENGERS = (
    ("zenity", "--error", "--no-markup", "--title=Card Table", "--text"),
    ("kdialog", "--title", "Card Table", "--error"),
    ("xmessage", "-center", "-title", "Card Table"),
    ("notify-send", "--urgency=critical", "Card Table"),
)
_NO_DISPLAY = "Card Table needs a display, and there is none here: start it from a desktop."
_NO_FONTS = "Card Table needs a font, and this system has none: install DejaVu (fonts-dejavu-core)."


def prepare_display() -> str | None:
    """None if a window can open, else one sentence on what to do. Call it before importing Qt.

    If the first choice of platform is out of order and another works, that one is selected.
    """
    if sys.platform != "linux":
        return None
    platforms = _platforms()
    if not platforms:
        return _NO_DISPLAY
    if problem := qt_problem(platforms[0]):
        return problem
    problems = []
    for platform in platforms:
        problem = _platform_problem(platform)
        if problem is None:
            os.environ["QT_QPA_PLATFORM"] = platform
            return None
        problems.append(problem)
    # A missing library is the more useful news: a desktop's variables often outlive it.
    return next((problem for problem in problems if "install" in problem), problems[0])


def tell_desktop(problem: str) -> None:
    """Show the sentence to someone who started the app from a menu, and so has no terminal."""
    import subprocess

    if os.isatty(2) or not (os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")):
        return
    for command in _MESSENGERS:
        if shutil.which(command[0]):
            # Not waited for, so that a script that started us still gets its answer.
            quiet = subprocess.DEVNULL
            subprocess.Popen([*command, problem], stdin=quiet, stdout=quiet, stderr=quiet)
            return


def qt_problem(platform: str = "offscreen") -> str | None:
    """None if Qt loads and can draw text, else one sentence on what to install."""
    plain_import = builtins.__import__
    try:
        import_module("PySide6.QtWidgets")
    except ImportError as error:
        return _install_advice(platform, error)
    finally:
        # PySide's hook reads the source of each later module, for a `__feature__` that none uses.
        builtins.__import__ = plain_import
    return None if sys.platform != "linux" or _has_fonts() else _NO_FONTS


def _platforms() -> list[str]:
    """What the user asked for, then what Qt would try by itself."""
    environment = os.environ
    platforms = environment.get("QT_QPA_PLATFORM", "").split(";")
    if environment.get("WAYLAND_DISPLAY") or environment.get("XDG_SESSION_TYPE") == "wayland":
        platforms.append("wayland")
    if environment.get("DISPLAY"):
        platforms.append("xcb")
    return list(dict.fromkeys(filter(None, platforms)))


def _plugin_name(platform: str) -> str:
    """Without its options, as in "vnc:port=5901". Every "wayland-..." is one plug-in."""
    return platform.partition(":")[0].partition("-")[0].lower()


def _platform_problem(platform: str) -> str | None:
    from PySide6.QtCore import QLibraryInfo

    name = _plugin_name(platform)
    plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    plugin = Path(plugins, "platforms", f"libq{name}.so")
    if not plugin.is_file():
        return f'Card Table has no display driver "{name}": unset QT_QPA_PLATFORM.'
    try:
        # Qt is about to load it anyway, so this costs nothing.
        ctypes.CDLL(str(plugin))
    except OSError as error:
        return _install_advice(platform, error)
    if name == "xcb" and not _reaches_x11():
        return _unreachable("DISPLAY")
    if name == "wayland" and not _reaches_wayland():
        return _unreachable("WAYLAND_DISPLAY")
    return None


def _reaches_x11() -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: an X server resets when its last client leaves, and would then turn Qt away.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)


def _reaches_wayland() -> bool:
    if "WAYLAND_SOCKET" in os.environ:
        return True  # A connection made for us, which a trial would use up.
    name = os.environ.get("WAYLAND_DISPLAY", "")
    if not (name.startswith("/") or os.environ.get("XDG_RUNTIME_DIR")):
        return False  # The library would say so on the terminal.
    wayland = ctypes.CDLL("libwayland-client.so.0")
    wayland.wl_display_connect.restype = ctypes.c_void_p
    connection = wayland.wl_display_connect(None)
    if connection:
        wayland.wl_display_disconnect(ctypes.c_void_p(connection))
    return bool(connection)


def _has_fonts() -> bool:
    """Qt shares this library and its font list, so the list is still read only once."""
    fontconfig = ctypes.CDLL("libfontconfig.so.1")
    # The first field of an FcFontSet is its size.
    fontconfig.FcConfigGetFonts.restype = ctypes.POINTER(ctypes.c_int)
    fonts = fontconfig.FcConfigGetFonts(None, 0)
    return bool(fonts and fonts[0])


def _unreachable(variable: str) -> str:
    if name := os.environ.get(variable):
        return f"Card Table cannot reach the display {variable}={name}: start it from a desktop."
    return _NO_DISPLAY


def _install_advice(platform: str, error: Exception) -> str:
    """Names every missing library, since the loader's error names only the first."""
    libraries = _QT_LIBRARIES | _PLATFORM_LIBRARIES.get(_plugin_name(platform), {})
    missing = [library for library in libraries if not _loads(library)]
    if not missing:
        return f"Card Table cannot load Qt ({error}): install what that names, or reinstall it."
    start = "Card Table needs system libraries that are missing:"
    if shutil.which("apt"):
        return f"{start} run  sudo apt install {' '.join(libraries[name] for name in missing)}"
    if tool := next(filter(shutil.which, ("dnf", "zypper")), None):
        provided = " ".join(f"'{name}()(64bit)'" for name in missing)
        return f"{start} run  sudo {tool} install {provided}"
    return f"{start} install the packages that provide {', '.join(missing)}."


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
