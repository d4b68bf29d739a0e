"""Rebuilds output/samples/, for people who install nothing, and the pictures in docs/."""

import io
import re
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from bootstrap import ROOT, find_browser
from PIL import Image
from playwright.sync_api import sync_playwright
from serving import serving

from gofish_print import Options, render
from gofish_print.rendering.png import pictures

FOLDER = ROOT / "output" / "samples"
DOCS = ROOT / "docs"
SAMPLES = {"classic.pdf": Options(), "pairs.pdf": Options(variants=["pairs"])}
_BLANK = 3_000  # bytes: a page's picture that is smaller has nothing on it
_PASTED = (
    "la puerta - door\nla ventana - window\nel espejo - mirror\nla silla - chair\nla cama - bed"
)


def pdf_of(manual: str) -> bytes:
    """Run the command in this part of the manual, beside the files shown, and return its PDF."""
    with tempfile.TemporaryDirectory() as folder:
        for name, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", manual, re.DOTALL):
            Path(folder, name).write_text(text, encoding="utf-8")
        (arguments,) = re.findall(r"gofish-print ([^`\n]*)", manual)
        command = [sys.executable, "-m", "gofish_print", *shlex.split(arguments), "-o", "-"]
        return subprocess.run(command, cwd=folder, check=True, capture_output=True).stdout


def picture_in(manual: str) -> Path:
    """Return the path of the first picture that this part of the manual shows."""
    return DOCS / str(re.findall(r"\]\((pictures/.*?)\)", manual)[0])


def draw_recipe(recipe: str) -> None:
    """Save a picture of a recipe's first pages, side by side."""
    pages = [page for page in pictures(pdf_of(recipe), dpi=36) if len(page) > _BLANK]
    images = [Image.open(io.BytesIO(page)) for page in pages[:6]]
    width, height = images[0].width + 6, images[0].height + 6
    strip = Image.new("RGB", (width * len(images), height), "#cfe2e9")
    for n, image in enumerate(images):
        strip.paste(image, (width * n + 3, 3))
    strip.quantize().save(picture_in(recipe))


def draw_maker() -> None:
    """Save a screenshot of the maker with a short Spanish list in its table."""
    with serving() as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser())
        page = browser.new_page(viewport={"width": 1200, "height": 760})
        page.goto(address)
        page.get_by_role("radio", name="My own cards").check()
        page.click("#paste")
        page.fill("#list", _PASTED)
        page.click("#use_list")
        page.click("#find")
        page.wait_for_selector("#grid img")
        page.fill("#title", "La casa")
        page.get_by_label("Language of column 2").select_option("es")
        page.get_by_label("Language of column 3").select_option("en")
        page.wait_for_selector("[data-state=ready]:not(.busy) #grid img")
        page.screenshot(path=DOCS / "pictures" / "maker.png", animations="disabled")


if __name__ == "__main__":
    for name, options in SAMPLES.items():
        render(options).save(FOLDER / name)
    (FOLDER / "pairs.png").write_bytes(pictures((FOLDER / "pairs.pdf").read_bytes(), dpi=130)[0])
    for row in re.findall(r"^\| `gofish-print .*", (DOCS / "sheets.md").read_text("utf-8"), re.M):
        picture_in(row).write_bytes(pictures(pdf_of(row), dpi=45, pages=1)[0])
    for recipe in (DOCS / "recipes.md").read_text("utf-8").split("\n## ")[1:]:
        draw_recipe(recipe)
    draw_maker()
