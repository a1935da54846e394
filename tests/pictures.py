"""Retakes the README's pictures: python tests/pictures.py. Needs Chromium and the Noto CJK fonts."""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright
from support import ROOT, run

PICTURES = ROOT / "docs" / "pictures"
SAMPLES = {
    "en": ("samples/first.txt", ""),
    "zh": ("samples/illegal/missed-follow.zh.txt", ".zh"),
}


def main():
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for lang, (sample, suffix) in SAMPLES.items():
            run("replay", sample, "--lang", lang, "--html", Path(folder, "report.html"))
            for width in (390, 1280):
                page.set_viewport_size({"width": width, "height": 640})
                page.goto(Path(folder, "report.html").as_uri())
                page.click(".jump")
                page.wait_for_selector(".disputing")
                bottom = page.evaluate(
                    "document.querySelector('.board').getBoundingClientRect().bottom + scrollY"
                )
                area = {"x": 0, "y": 0, "width": width, "height": bottom + 12}
                page.screenshot(path=PICTURES / f"report-{width}{suffix}.png", full_page=True, clip=area)


if __name__ == "__main__":
    main()
