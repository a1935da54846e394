"""The page's files by name, alike for the server and the static build."""

import json
from base64 import b64encode
from hashlib import sha256
from importlib.resources import files
from string import Template

from .. import __version__
from ..resources import resource
from ..words import LANGUAGES
from .answers import MOST_BYTES
from .offers import offers

_AT_THE_TOP = ("index.html", "manifest.json")  # these keep their address from one version to the next


def _digest(kind: str) -> str:
    text = resource(__name__.replace("web.site", "reports"), f"page.{kind}")
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def policy() -> str:
    """The two digests admit the report, whose frame inherits this policy."""
    return (
        f"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {_digest('js')}; "
        f"style-src 'self' {_digest('css')}; img-src 'self' data:; connect-src 'self'; worker-src 'self'; "
        "manifest-src 'self'; base-uri 'none'; form-action 'none'"
    )


def assets(downloads: dict[str, int] | None = None) -> dict[str, bytes]:
    """`downloads` has the sizes of the files of Pyodide. Without it, the page asks its server."""
    found = {file.name: file.read_bytes() for file in (files(__package__) / "static").iterdir()}
    setup = {
        "version": __version__,
        "mostBytes": MOST_BYTES,
        "downloads": downloads,
        "languages": {lang: offers(lang) for lang in LANGUAGES},
    }
    found["setup.json"] = json.dumps(setup, ensure_ascii=False).encode()
    left_out = (*_AT_THE_TOP, "offline.js", "types.js")
    return {name: data for name, data in found.items() if not name.endswith(left_out)}


def filled(name: str, **values: str) -> bytes:
    return Template(resource(__name__, f"static/{name}")).safe_substitute(values).encode()


def top_files(folder: str = "") -> dict[str, bytes]:
    """The page itself and its manifest, with the assets in this folder."""
    return {name: filled(name, policy=policy(), folder=folder) for name in _AT_THE_TOP}
