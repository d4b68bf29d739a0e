// In a frame, this tells the snippet on the host's page how tall the sheets are, on screen and on paper.
if (parent !== window) {
  const page = document.documentElement;
  /** @type {{ pages: number, shape: number } | undefined} */
  let onPaper;
  const report = () =>
    parent.postMessage({ gofishHeight: page.getBoundingClientRect().height, gofishOnPaper: onPaper }, "*");

  /** Gives each page a row of the frame, so that the host's page breaks fall between them. */
  const planPaper = () => {
    const showAsBefore = showAsPrinted(document);
    const { pages } = fitPages(document);
    const { width, height } = within(document, ".page")[0].getBoundingClientRect();
    showAsBefore();
    for (const sheet of within(document, ".sheet")) sheet.style.gridRow = `span ${pagesOf(sheet).length || 1}`;
    // Some sheets must have the paper to themselves, and print a line that says so.
    const cannotShrink = document.querySelector(".how-to-print-it");
    page.classList.add(cannotShrink ? "printed-elsewhere" : "printed-by-its-host");
    page.style.setProperty("--gofish-pages", String(pages));
    return { pages: cannotShrink ? 0 : pages, shape: width / height };
  };

  // A browser holds back the observer of a frame that is out of sight, but not its messages.
  new ResizeObserver(report).observe(page);
  addEventListener("load", report);
  addEventListener("message", async (event) => {
    if (event.source !== parent) return;
    await Promise.all([...document.fonts].map((font) => font.load()));
    onPaper ??= planPaper();
    report();
  });
}
