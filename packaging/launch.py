"""The script that the packaged app starts with."""

import os
import sys
from importlib import import_module

from cardtable_gui.app.cli import main

if sys.platform == "linux":
    # The loader has read its path by now, and Qt has its own built in. A file manager that we
    # start must not inherit them, so our own worker is told to set them up again.
    for variable in ("LD_LIBRARY_PATH", "QML2_IMPORT_PATH", "QT_PLUGIN_PATH"):
        os.environ.pop(variable, None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

# Numba would put a command's kernels beside their source, inside the app. That breaks the signature
# on macOS, and leaves files that the uninstaller does not know.
os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = "UserProvidedCacheLocator,UserWideCacheLocator"

# Helper processes have arguments. A plain launch has none, and is spared these imports.
if sys.argv[1:]:
    import_module("pyi_rth_multiprocessing")
    import_module("multiprocessing").freeze_support()

sys.exit(main())
