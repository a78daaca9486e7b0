"""Builds the app and this system's packages in dist/: `python packaging/build.py`."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from product import APP_ID, FILE_KINDS, NAME, ROOT, VERSION, WORK

HERE = ROOT / "packaging"
LARGEST_LINUX_PACKAGE = 85 * 2**20


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dist", type=Path, default=ROOT / "dist", help="where to write")
    parser.add_argument("--folder-only", action="store_true", help="make no packages")
    arguments = parser.parse_args()
    sys.path.insert(0, str(ROOT))
    app = freeze(arguments.dist.absolute())
    print(f"Wrote {app}")
    if arguments.folder_only:
        return
    package = {"linux": linux_packages, "win32": windows_installer, "darwin": macos_image}
    for path in package[sys.platform](app):
        print(f"Wrote {path} ({path.stat().st_size / 2**20:.1f} MiB)")
        if sys.platform == "linux" and path.stat().st_size > LARGEST_LINUX_PACKAGE:
            sys.exit(f"That is over the limit of {LARGEST_LINUX_PACKAGE // 2**20} MiB.")


def freeze(dist: Path) -> Path:
    from licences import TEXTS

    try:
        from PyInstaller.__main__ import run
    except ImportError:
        sys.exit('The build needs PyInstaller: pip install -c packaging/pins.txt -e ".[build]"')
    if not all((TEXTS / "common-licenses" / name).exists() for name in ("LGPL-3", "GPL-3")):
        sys.exit("Qt's licence is missing. Set CARDTABLE_LICENCE_TEXTS, as docs/install.md says.")
    options = ["--noconfirm", "--clean", "--log-level=WARN", f"--distpath={dist}"]
    run([*options, f"--workpath={WORK / 'pyinstaller'}", str(HERE / "cardtable.spec")])
    return dist / (f"{NAME}.app" if sys.platform == "darwin" else "cardtable")


def linux_packages(app: Path) -> list[Path]:
    from linux_packages import write_packages

    return write_packages(app)


def windows_installer(app: Path) -> list[Path]:
    usual = Path(os.environ["PROGRAMFILES(X86)"], "Inno Setup 6")
    compiler = shutil.which("iscc") or shutil.which("iscc", path=usual)
    if compiler is None:
        sys.exit("The installer needs Inno Setup 6.3 or later.")
    installer = app.with_name(f"cardtable-{VERSION}-windows-setup.exe")
    values = {"AppId": APP_ID, "Name": NAME, "Version": VERSION, "Folder": app}
    for which, kind in zip(("Save", "Lesson"), FILE_KINDS, strict=True):
        values |= {f"{which}Extension": kind.extension, f"{which}Label": kind.label}
    options = [f"/D{name}={value}" for name, value in values.items()]
    options += ["/Q", f"/O{installer.parent}", f"/F{installer.stem}"]
    subprocess.run([compiler, *options, HERE / "windows.iss"], check=True)
    return [installer]


def macos_image(app: Path) -> list[Path]:
    image = app.with_name(f"cardtable-{VERSION}-macos-{platform.machine()}.dmg")
    with tempfile.TemporaryDirectory() as volume:
        subprocess.run(["ditto", app, Path(volume, app.name)], check=True)
        Path(volume, "Applications").symlink_to("/Applications")
        options = ["-ov", "-format", "ULMO", "-volname", NAME, "-srcfolder", volume]
        subprocess.run(["hdiutil", "create", *options, image], check=True)
    return [image]


if __name__ == "__main__":
    main()
