"""Short ways to work the maker in Chromium."""

import io
import json
from pathlib import Path

from PIL import Image

WORDS = "said\nlook\ncome\nhere\nplay"
PAIRS = "luna - moon\nsol - sun\nmar - sea\nrío - river"


def settled(page, state="ready"):
    """Once Python has answered all that it was asked."""
    is_there = "state => document.body?.matches(`[data-state=${state}]:not(.busy)`)"
    page.wait_for_function(is_there, arg=state, polling=20, timeout=60_000)
    return page


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    return page


def go_to(page, step):
    """With all that is folded there open."""
    page.locator(f".steps [data-go={step}]").click()
    page.evaluate("document.querySelectorAll('form details').forEach(each => each.open = true)")
    return page


def paste(page, text):
    go_to(page, "cards").get_by_role("radio", name="My own cards").check()
    press(page, "Paste a list").get_by_role("textbox", name="Paste a list").fill(text)
    return press(page, "Use this list")


def paste_into(control, text):
    control.focus()
    control.evaluate(
        """(control, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            control.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
        }""",
        text,
    )


def cell(page, name):
    return page.get_by_label(name, exact=True)


def rows(page):
    """The texts of each row that has any."""
    found = page.eval_on_selector_all(
        "#grid tbody",
        "all => all.map(row => [...row.querySelectorAll('textarea')].map(each => each.value))",
    )
    return [texts for row in found if (texts := list(filter(None, row)))]


def saved(page):
    return json.loads(downloaded(page, "Save a copy"))


def preview(page):
    return page.locator("#preview iframe:not(.coming)").content_frame


def drop(page, files):
    picked = [
        {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        for name, data in files.items()
    ]
    page.set_input_files("#picker", picked)


def downloaded(page, button):
    with page.expect_download(timeout=60_000) as download:
        page.get_by_role("button", name=button).click()
    return Path(download.value.path()).read_bytes()


def photo(number):
    """As a phone saves one: on its side, with a note to turn it. Upright, its top is red."""
    picture = Image.new("RGB", (1600, 1200), (0, 40 * number, 255))
    picture.paste((255, 0, 0), (0, 0, 400, 1200))
    notes = Image.Exif()
    notes[0x0112] = 6
    picture.save(saved := io.BytesIO(), "jpeg", exif=notes)
    return saved.getvalue()
