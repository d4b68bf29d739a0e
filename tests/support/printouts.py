"""What the browsers print, and ways to measure a PDF."""

import pypdfium2
from marionette_driver import Wait
from PIL import ImageOps

PIXELS_PER_MM = 12
PRINTER = "print.printer_Mozilla_Save_to_PDF"
PAPERS = {"letter": ("na_letter", "8.5", "11"), "a4": ("iso_a4", "8.268", "11.693")}


def printed_by_chromium(page):
    """As its print dialog would with nothing changed: no backgrounds, and the page's own paper."""
    page.evaluate("document.fonts.ready")
    return page.pdf(prefer_css_page_size=True)


def printed_by_firefox(firefox, paper="letter", start_printing=None):
    """On the paper that is in the printer, whatever the page asks for."""
    settings = {"size_unit": 0, **dict(zip(("id", "width", "height"), PAPERS[paper], strict=True))}
    firefox.set_prefs({f"{PRINTER}.print_paper_{name}": value for name, value in settings.items()})
    firefox.printout.unlink(missing_ok=True)
    if start_printing:
        start_printing()
    else:
        firefox.execute_script("document.fonts.ready.then(() => print())")
    Wait(firefox, timeout=60).until(
        lambda _: (
            firefox.printout.exists() and firefox.printout.read_bytes().rstrip().endswith(b"%%EOF")
        )
    )
    return firefox.printout.read_bytes()


def picture_of(pdf, page):
    return (
        pypdfium2.PdfDocument(pdf)[page].render(PIXELS_PER_MM * 25.4 / 72).to_pil().convert("RGB")
    )


def cut_lines(pdf, page):
    """Where the long straight lines of a page of cards lie, in millimetres: across, then down."""
    ink = ImageOps.invert(picture_of(pdf, page).convert("L")).point(
        lambda level: 255 * (level > 40)
    )
    found = []
    for size, length in (((ink.width, 1), ink.height), ((1, ink.height), ink.width)):
        inked = [level * length / 255 / PIXELS_PER_MM for level in ink.resize(size, 4).tobytes()]
        places = [n for n, mm in enumerate(inked) if mm > 0.97 * max(inked)]
        found.append([n / PIXELS_PER_MM for n in places if n - 1 not in places])
    return found
