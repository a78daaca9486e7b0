# PyInstaller's recipe for the app on Linux, Windows and macOS. Run it through build.py.

import sys

sys.path.insert(0, SPECPATH)
import contents
from icons import write_icon
from licences import third_party_notices
from product import APP_ID, FILE_KINDS, NAME, ROOT, VERSION, WORK

analysis = Analysis(
    ["launch.py"],
    pathex=[str(ROOT)],
    hiddenimports=[*contents.project_modules(), *contents.MODULES_FOR_PLUG_INS],
    datas=[*contents.resource_files(), (str(ROOT / "LICENSE"), ".")],
    excludes=contents.EXCLUDED_MODULES,
    module_collection_mode=dict.fromkeys(contents.kernel_modules(), "py"),
)
# This hook is slow to import, and only a helper process needs it. launch.py runs it for those.
(hook,) = (script for script in analysis.scripts if script[0] == "pyi_rth_multiprocessing")
analysis.scripts.remove(hook)
analysis.pure.append((*hook[:2], "PYMODULE"))
files = contents.prune(analysis.binaries + analysis.datas)
shipped = [*files, *analysis.pure, *analysis.scripts]
notices = WORK / "THIRD-PARTY.txt"
notices.write_text(third_party_notices(source for _, source, _ in shipped if source), "utf-8")
files.append((notices.name, str(notices), "DATA"))

# PyInstaller makes the .ico or .icns with Pillow. A Linux program holds no icon.
icon = None if sys.platform == "linux" else str(write_icon(WORK / "icon.png", 1024))
modules = PYZ(analysis.pure)


def program(name, console):
    return EXE(
        modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon
    )


programs = [program("cardtable", console=False)]
if sys.platform == "win32":
    # There a program with a window cannot print, so the commands get one of their own.
    programs.append(program("cardtable-console", console=True))
folder = COLLECT(*programs, files, name="cardtable")

if sys.platform == "darwin":
    types = {f"{APP_ID}.{kind.extension}": kind for kind in FILE_KINDS}
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=icon,
        bundle_identifier=APP_ID,
        version=VERSION,
        info_plist={
            "LSApplicationCategoryType": "public.app-category.card-games",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": kind.label,
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [identifier],
                }
                for identifier, kind in types.items()
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": identifier,
                    "UTTypeDescription": kind.label,
                    "UTTypeConformsTo": ["public.data", "public.content"],
                    "UTTypeTagSpecification": {"public.filename-extension": [kind.extension]},
                }
                for identifier, kind in types.items()
            ],
        },
    )
