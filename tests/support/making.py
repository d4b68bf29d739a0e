"""Short ways to work the maker in Chromium."""

import io
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect


def wait_for(state, page):
    expect(page.locator("body")).to_have_attribute("data-state", state)
    return page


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
