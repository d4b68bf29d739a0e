"""A real Chromium and Firefox, and servers on this machine for them to visit."""

import shutil
import socket
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from axe_playwright_python.sync_playwright import Axe
from bootstrap import find_browser, find_firefox
from helpers import cap_memory
from making import settled
from marionette_driver.marionette import Marionette
from playwright.sync_api import expect, sync_playwright
from printouts import PRINTER
from serving import serving

WCAG = {"runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"], "iframes": False}
expect.set_options(timeout=60_000)


@pytest.fixture(scope="session")
def browser():
    """The headless shell, if there is one, spares each test the drawing of a window."""
    program = shutil.which("chromium-headless-shell") or find_browser()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    """It prints to the file `firefox.printout` without asking. Playwright cannot drive this build."""
    folder = tmp_path_factory.mktemp("firefox")
    preferences = {
        "print.always_print_silent": True,
        "print_printer": "Mozilla Save to PDF",
        f"{PRINTER}.print_to_file": True,
        f"{PRINTER}.print_to_filename": str(folder / "printout.pdf"),
    }
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    driver = Marionette(
        bin=find_firefox(),
        port=port,
        headless=True,
        prefs=preferences,
        workspace=str(folder),
        gecko_log=str(folder),
    )
    driver.start_session({"strictFileInteractability": False})
    driver.printout = folder / "printout.pdf"
    yield driver
    driver.quit(in_app=False)
    driver.cleanup()


@pytest.fixture
def open_page(browser):
    opened, errors = [], []

    def open_at(address, width=1280, beside=None, **options):
        """In a browser of its own, or in a tab `beside` another page."""
        viewport = {"width": width, "height": 900}
        context = beside.context if beside else browser.new_context(viewport=viewport, **options)
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.requested = []
        page.on("request", lambda request: page.requested.append(request.url))
        page.goto(address)
        opened.append(page if beside else context)
        return page

    yield open_at
    for each in opened:
        each.close()
    assert errors == []


@pytest.fixture(scope="session")
def served(tmp_path_factory):
    """The real command, in a folder that holds a file which the maker must not reach."""
    folder = tmp_path_factory.mktemp("served")
    (folder / "secret.txt").write_text("alpha\nbravo\ncharlie\ndelta")
    with serving(cwd=folder, preexec_fn=cap_memory) as address:
        yield address
    assert len(list(folder.iterdir())) == 1


@pytest.fixture(scope="module")
def makers_tab(browser):
    """Shared, since a new tab takes longer to start than most tests take to run."""
    with browser.new_context(viewport={"width": 1280, "height": 900}) as context:
        page = context.new_page()
        page.errors = []
        page.on("pageerror", lambda error: page.errors.append(error))
        page.on("dialog", lambda dialog: dialog.type == "beforeunload" and dialog.accept())
        yield page


@pytest.fixture
def maker(makers_tab, served):
    """As in a browser that has never been there."""
    makers_tab.goto(served)
    yield settled(makers_tab)
    makers_tab.goto("about:blank")
    forget = {"origin": served.rstrip("/"), "storageTypes": "indexeddb,local_storage"}
    makers_tab.context.new_cdp_session(makers_tab).send("Storage.clearDataForOrigin", forget)
    errors, makers_tab.errors = makers_tab.errors, []
    assert errors == []


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


@pytest.fixture
def host(tmp_path):
    """Puts a file on a web server. It answers as 127.0.0.1 and as localhost: two origins."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=tmp_path))
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()

    def put(name, content=None, origin="127.0.0.1"):
        if content is not None:
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return f"http://{origin}:{server.server_port}/{name}"

    yield put
    server.shutdown()


@pytest.fixture
def check_page():
    """No sideways scroll, and no violation of WCAG 2.1 AA that axe-core can find."""

    def check(page):
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        violations = Axe().run(page, options=WCAG).response["violations"]
        assert [(each["id"], each["nodes"][0]["html"][:120]) for each in violations] == []

    return check
