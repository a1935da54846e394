"""Where Lark keeps a built parser between runs, since building it takes longer than checking a game.

That is a pickle, so it is used only in a folder and a file that nobody else can write to. Lark's own
choice would be the shared temporary folder.
"""

import os
import stat
import sys
from contextlib import suppress

# Turned on by the command line. As a library, gdylint writes nothing to disk.
enabled = False
# Under Pyodide: the folder that came with the static site, which has the parsers ready built.
shipped: str | None = None


def cache_file(grammar: str) -> str | None:
    if shipped:
        return os.path.join(shipped, f"{grammar}.pickle")
    if not enabled:
        return None
    from platformdirs import user_cache_dir

    folder = user_cache_dir("gdylint", appauthor=False)
    path = os.path.join(folder, f"{grammar}-{sys.implementation.cache_tag}.pickle")
    with suppress(OSError):
        if os.path.isabs(folder):
            os.makedirs(folder, 0o700, exist_ok=True)
            return path if sys.platform == "win32" or _is_private(folder, path) else None
    return None


def _is_private(folder: str, path: str) -> bool:
    if os.stat(os.path.dirname(folder)).st_mode & stat.S_IWOTH:
        return False
    if not _is_ours(folder):
        return False
    if not os.path.lexists(path):
        os.close(os.open(path, os.O_CREAT, 0o600))  # whatever the umask
    return _is_ours(path)


def _is_ours(path: str) -> bool:
    status = os.lstat(path)
    return status.st_uid == os.getuid() and not status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)
