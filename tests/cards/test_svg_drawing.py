"""Of an SVG, a document holds only what draws."""

from base64 import b64encode

import pypdfium2
import pytest
from drawings import DRAWINGS, FOR_BROWSERS, as_printed, deck_with, svg
from helpers import faults

from gofish_print.rendering.pango import load_weasyprint


@pytest.mark.parametrize("name", DRAWINGS | FOR_BROWSERS)
def test_nothing_private_or_hidden_is_kept(name):
    kept = as_printed((DRAWINGS | FOR_BROWSERS)[name])
    assert b'viewBox="0 0 100 100"' in kept
    assert b"secret" not in kept
    assert b"#bad" not in kept


def on_paper(drawing):
    page = f'<img width="200" src="data:image/svg+xml;base64,{b64encode(drawing).decode()}">'
    data = load_weasyprint().HTML(string=page).write_pdf()
    return pypdfium2.PdfDocument(data)[0].render().to_pil()


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_pdf_shows_the_same_drawing(name):
    before, after = on_paper(DRAWINGS[name]), on_paper(as_printed(DRAWINGS[name]))
    assert len(before.getcolors(10**6)) > 1
    assert (before.tobytes() == after.tobytes()) is True


@pytest.mark.parametrize(
    "inside",
    [
        f"<style>* {{ font-family: {'a' * 100_000} }}</style>{'<g/>' * 1000}",
        f"<style>{'[a]{}' * 10_000}</style>",
        f"<style>{':is(' * 5000}a{')' * 5000} {{}}</style>",
        f"<style>a {{ fill: {'(' * 5000} }}</style>",
        '<g id="a b"><use href="#a%20b"/><use href="#a%20b"/></g>',
    ],
    ids=["a long rule for every part", "many rules", "deep selector", "deep value", "a loop"],
)
def test_what_would_take_too_long_to_follow_is_refused(inside):
    assert "too many parts" in faults(deck=deck_with(svg(inside)))[0]
