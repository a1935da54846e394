"""The part of the static build that runs under Pyodide: what a phone would be slow to do at each start."""

import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from .warm import warmed

# Large parts of the standard library that no checker of card games will come to need.
_UNUSED = (
    "_pyrepl/",
    "bdb.",
    "doctest.",
    "encodings/cp",
    "encodings/iso",
    "encodings/koi8",
    "encodings/mac_",
    "ftplib.",
    "http/",
    "imaplib.",
    "mailbox.",
    "multiprocessing/",
    "optparse.",
    "pdb.",
    "pickletools.",
    "pydoc",
    "smtplib.",
    "sqlite3/",
    "tarfile.",
    "unittest/",
    "wsgiref/",
    "xml/",
    "xmlrpc/",
)
_FOR_ZIP_FILES = "encodings/cp437.py"


def bake(packages: str, out: str) -> None:
    warmed(packages)  # which leaves the built parsers there
    loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
    files = {
        path.relative_to(packages).as_posix(): path.read_bytes()
        for path in Path(packages).rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }
    _write(Path(out, "packages.zip"), files, {name for name in files if name.endswith(".py")})
    library = next(path for path in sys.path if path.endswith(".zip"))
    with ZipFile(library) as source:
        kept = [name for name in source.namelist() if name == _FOR_ZIP_FILES or not name.startswith(_UNUSED)]
        files = {name: source.read(name) for name in kept}
    # Compiled modules are larger, so the rest of the standard library stays as it is.
    _write(Path(out, "python_stdlib.zip"), files, {name for name in files if f"{library}/{name}" in loaded})


def _write(path: Path, files: dict[str, bytes], compiled: set[str]) -> None:
    with ZipFile(path, "w") as archive:
        for name, data in sorted(files.items()):
            if name in compiled:
                code = compile(data, name, "exec", dont_inherit=True, optimize=2)
                name, data = name + "c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)
