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

from gofish_print.web.site import build_site

ROUNDS = 5
BARE_WORKER = """
import { loadPyodide } from "./pyodide/pyodide.mjs";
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
CHANGE = f"""async ([name, value]) => {{
  const start = performance.now() / 1000, field = document.forms[0].elements[name];
  field.value = value;
  const how = field.type === "textarea" ? {{inputType: "insertText"}} : {{}};
  const control = field.dispatchEvent ? field : field[0];
  control.dispatchEvent(new InputEvent("input", {{bubbles: true, ...how}}));
  await {WHEN_READY};
  await new Promise(requestAnimationFrame);
  return performance.now() / 1000 - start;
}}"""


class Handler(SimpleHTTPRequestHandler):
    served: ClassVar[set[str]] = set()

    def log_message(self, *arguments: Any) -> None:
        self.served.add(self.translate_path(self.path))


def start(browser: Browser, address: str) -> tuple[Page, float]:
    """With nothing in the browser's cache."""
    page = browser.new_page()
    page.goto(address)
    return page, page.evaluate(WHEN_READY)


def measure(browser: Browser, home: str) -> dict[str, float]:
    page, bare = start(browser, f"{home}/bare.html")
    page.close()
    Handler.served.clear()
    page, first = start(browser, f"{home}/index.html")
    files = (Path(path).read_bytes() for path in Handler.served if Path(path).is_file())
    megabytes = sum(len(gzip.compress(data, 6)) for data in files) / 10**6
    rule = median(page.evaluate(CHANGE, ["refill", n]) for n in ("3", "5", "deal", "top_up", ""))
    page.evaluate(CHANGE.replace('=== "ready"', '!== "working"'), ["source", "own"])
    words = "said look come here play like can see the my we go to up".split()  # noqa: SIM905
    lists = ("\n".join(words[:count]) for count in range(10, 15))
    typing = median(page.evaluate(CHANGE, ["list", text]) for text in lists)
    page.close()
    return {
        "Bare Pyodide starts in a worker, seconds": bare,
        "The maker shows its first preview, seconds": first,
        "The one over the other": first / bare,
        "Fetched by then, MB gzipped": megabytes,
        "A house rule is changed and shown, seconds": rule,
        "A word is typed, and its rules and cards are shown, seconds": typing,
    }


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Path(folder), variants=["classic"], languages=["en"], maker=True)
        Path(folder, "maker", "bare.js").write_text(BARE_WORKER)
        Path(folder, "maker", "bare.html").write_text(BARE_PAGE)
        server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        chromium = playwright.chromium.launch(executable_path=find_browser())
        home = f"http://127.0.0.1:{server.server_port}/maker"
        rounds = [measure(chromium, home) for _ in range(ROUNDS)]
    print("| What | Median |\n|---|--:|")
    for name in rounds[0]:
        print(f"| {name} | {median(each[name] for each in rounds):.2f} |")
