"""A browser shows the same drawing once an SVG has lost all that does not draw."""

from base64 import b64encode

import pytest
from drawings import DRAWINGS, FOR_BROWSERS, as_printed, svg


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_page(viewport={"width": 300, "height": 300}) as page:
        yield page


@pytest.mark.parametrize("name", DRAWINGS | FOR_BROWSERS)
@pytest.mark.sweep(4)
def test_chromium_shows_the_same_drawing(page, name):
    drawing = (DRAWINGS | FOR_BROWSERS)[name]

    def shown(data):
        page.set_content(
            f'<img width="200" src="data:image/svg+xml;base64,{b64encode(data).decode()}">'
        )
        return page.locator("img").screenshot()

    assert shown(svg("")) != shown(drawing) == shown(as_printed(drawing))
