"""The page as a static site, which runs this package under Pyodide. Building it needs Node.

python -m gdylint.web.build OUT [PYODIDE]
"""

import shutil
import subprocess
import sys
import tempfile
from hashlib import sha256
from importlib.metadata import distribution
from importlib.resources import files
from pathlib import Path

from ..inputs.notes.crf import WEIGHTS
from .site import assets, filled, top_files

NEEDED = ("jinja2", "lark", "markupsafe", "simplejson")
# Some hosts do not know .mjs for a script.
_SCRIPTS = {"pyodide.js": "pyodide.mjs", "pyodide.asm.js": "pyodide.asm.mjs"}
_FETCHED = ("pyodide.asm.wasm", "pyodide-lock.json")
_WORKER = "offline.js"
_LEFT_OUT = shutil.ignore_patterns(
    "__pycache__", "*.so", "*.pyd", "*.c", "*.pyi", "tests", "tools", "static", "cli", "infer", WEIGHTS
)
_WEIGHTS = "weights.bin"  # some hosts would unpack a .gz on the way


def build(out: Path, pyodide: Path) -> None:
    downloads = _baked(pyodide) | {name: (pyodide / name).read_bytes() for name in _FETCHED}
    content = assets({name: len(data) for name, data in downloads.items()}) | downloads
    content |= {name: (pyodide / source).read_bytes() for name, source in _SCRIPTS.items()}
    content[_WEIGHTS] = (files("gdylint.inputs.notes") / WEIGHTS).read_bytes()
    content["licenses.txt"] = _licenses()
    publish(out, content)


def publish(out: Path, content: dict[str, bytes]) -> None:
    """Each version has a folder of its own, so that no cache can mix the files of two."""
    digest = sha256(b"".join(top_files().values()))
    for name in sorted(content):
        digest.update(content[name])
    version = digest.hexdigest()[:12]
    for earlier in out.glob("v-*/setup.json"):
        shutil.rmtree(earlier.parent)
    folder = f"v-{version}/"
    (out / folder).mkdir(parents=True)
    for name, data in content.items():
        (out / folder / name).write_bytes(data)
    for name, data in top_files(folder).items():
        (out / name).write_bytes(data)
    names = " ".join(folder + name for name in sorted(content))
    (out / _WORKER).write_bytes(filled(_WORKER, version=version, files=names))


def _baked(pyodide: Path) -> dict[str, bytes]:
    """The packages and the standard library, compiled by the very Python that will run them."""
    with tempfile.TemporaryDirectory() as folder:
        for package in ("gdylint", "gdylint.grammar", *NEEDED):
            target = Path(folder, "packages", *package.split("."))
            shutil.copytree(str(files(package)), target, ignore=_LEFT_OUT, dirs_exist_ok=True)
        script = str(files(__package__) / "bake.js")
        subprocess.run(["node", script, (pyodide.resolve() / "pyodide.mjs").as_uri(), folder], check=True)
        return {path.name: path.read_bytes() for path in Path(folder).glob("*.zip")}


def _licenses() -> bytes:
    texts = ["Pyodide: Mozilla Public License 2.0. Its source is at https://github.com/pyodide/pyodide"]
    texts.append("Python: PSF License, https://docs.python.org/3/license.html")
    for name in NEEDED:
        found = [file for file in distribution(name).files or () if file.name.startswith("LICENSE")]
        texts += [f"{name}\n\n{file.read_text('utf-8')}" for file in found]
    return "\n\n\n".join(texts).encode()


def main(arguments: list[str]) -> str | None:
    if len(arguments) not in (1, 2) or arguments[0].startswith("-"):
        return __doc__
    out, pyodide = map(Path, [*arguments, "node_modules/pyodide"][:2])
    if not shutil.which("node") or not (pyodide / "pyodide.mjs").is_file():
        return f"this needs Node, and Pyodide in {pyodide}: run `npm install` first"
    if (out / "index.html").exists() and not (out / _WORKER).exists():
        return f"{out} holds another site; name a folder of its own"
    build(out, pyodide)
    print(f"built {out}")
    return None


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
