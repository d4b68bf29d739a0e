"""Times the maker in Chromium, from a file server, and prints its table in docs/figures.md."""

import gzip
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from typing import Any, ClassVar

from bootstrap import find_browser
from playwright.sync_api import Browser, Page, sync_playwright

from gofish_print.maker.packing.build_name import build_name
from gofish_print.site.building import build_site

ROUNDS = 5
BARE_WORKER = """
import { loadPyodide } from "./BUILD/pyodide/pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));
"""
BARE_PAGE = """<body><script>
new Worker("bare.js", {type: "module"}).onmessage = () => document.body.dataset.state = "ready"
</script>"""
# Each gives the page's own clock in seconds, which leaves out the driver's delays.
WHEN_READY = """new Promise((resolve) => {
  const check = () => document.body.dataset.state === "ready" && resolve(performance.now() / 1000);
  new MutationObserver(check).observe(document.body, {attributes: true});
  check();
})"""
CHANGE = f"""async ([selector, value]) => {{
  const start = performance.now() / 1000, control = document.querySelector(selector);
  control.value = value;
  control.dispatchEvent(new InputEvent("input", {{bubbles: true}}));
  await {WHEN_READY};
  await new Promise(requestAnimationFrame);
  return performance.now() / 1000 - start;
}}"""
# From a key's press to the next frame, whatever else the page is busy with.
WATCH_KEYS = """addEventListener("keydown", ({timeStamp}) => requestAnimationFrame(() => {
  window.longest = Math.max(window.longest ?? 0, (performance.now() - timeStamp) / 1000);
}))"""
CELL = "[aria-label='Word, row 3']"


class Handler(SimpleHTTPRequestHandler):
    """A file server's handler that records which files were asked for."""

    served: ClassVar[set[str]] = set()

    def log_message(self, *arguments: Any) -> None:
        self.served.add(self.translate_path(self.path))


def start(browser: Browser, address: str) -> tuple[Page, float]:
    """Open a page with an empty cache, and return it with the seconds that it took to be ready."""
    page = browser.new_page()
    page.goto(address)
    return page, page.evaluate(WHEN_READY)


def with_a_list(page: Page, rows: int) -> None:
    """Start a new kit, and load a list of this many words into it."""
    text = "word\n" + "".join(f"word {n}\n" for n in range(rows))
    page.click("#new")
    page.set_input_files("#picker", {"name": "a.csv", "mimeType": "", "buffer": text.encode()})
    page.wait_for_selector("[data-state=ready]:not(.busy) #grid textarea")


def measure(browser: Browser, home: str) -> dict[str, float]:
    """Take each of the table's measurements once."""
    page, bare = start(browser, f"{home}/bare.html")
    page.close()
    Handler.served.clear()
    page, first = start(browser, f"{home}/index.html")
    files = (Path(path).read_bytes() for path in Handler.served if Path(path).is_file())
    megabytes = sum(len(gzip.compress(data, 6)) for data in files) / 10**6
    refills = ("3", "5", "deal", "top_up", "")
    rule = median(page.evaluate(CHANGE, ["[name='rule.refill']", each]) for each in refills)
    with_a_list(page, 20)
    typing = median(page.evaluate(CHANGE, [CELL, f"word {letter}"]) for letter in "abcde")
    with_a_list(page, 200)
    page.evaluate(WATCH_KEYS)
    for pause in (150, 400, 900, 1500, 2100, 2500, 3000):  # milliseconds
        page.locator(CELL).press_sequentially("abc", delay=120)
        page.wait_for_timeout(pause)
    key = page.evaluate("window.longest")
    page.close()
    return {
        "Bare Pyodide starts in a worker, seconds": bare,
        "The maker shows its first preview, seconds": first,
        "The one over the other": first / bare,
        "Fetched by then, MB gzipped": megabytes,
        "A house rule is changed and shown, seconds": rule,
        "A word of 20 is changed, and the rules and cards are shown, seconds": typing,
        "The slowest key in a table of 200 rows, seconds": key,
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder), variants=["classic"], languages=["en"], maker=True)
        Path(folder, "maker", "bare.js").write_text(BARE_WORKER.replace("BUILD", build_name()))
        Path(folder, "maker", "bare.html").write_text(BARE_PAGE)
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        chromium = playwright.chromium.launch(executable_path=find_browser())
        home = f"http://127.0.0.1:{server.server_port}/maker"
        rounds = [measure(chromium, home) for _ in range(ROUNDS)]
    print("| What | Median |\n|---|--:|")
    for name in rounds[0]:
        print(f"| {name} | {median(each[name] for each in rounds):.2f} |")
