"""Short ways to work the maker in Chromium."""

import io
import json
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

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


def paste_into(control, text, html=""):
    """Pastes as a browser does, which types the text in unless the page takes it."""
    control.focus()
    control.evaluate(
        """(control, [text, html]) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            if (html) clipboardData.setData("text/html", html);
            const event = new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true});
            if (control.dispatchEvent(event)) document.execCommand("insertText", false, text);
        }""",
        [text, html],
    )


def drop_on(control, text="", files=None):
    control.evaluate(
        """(control, [text, files]) => {
            const dataTransfer = new DataTransfer();
            if (text) dataTransfer.setData("text/plain", text);
            for (const [name, bytes] of files) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
            control.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));
        }""",
        [text, [[name, list(data)] for name, data in (files or {}).items()]],
    )


def pictures(page):
    """Returns what each picture cell of the table holds, with "photo" for any photo."""
    found = settled(page).eval_on_selector_all(
        "#grid .thumbnail", "all => all.map(each => each.dataset.cell)"
    )
    return ["photo" if each.startswith("photo-") else each for each in found]


def kept(page):
    """Returns the names of the kits, from their list."""
    press(page, "My kits")
    expect(page.locator("#kits")).to_be_visible()
    names = page.locator("#listed b").all_inner_texts()
    page.keyboard.press("Escape")
    return sorted(names)


def edition(page):
    return preview(settled(page)).locator(".rules .edition")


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
