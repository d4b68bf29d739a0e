addEventListener("beforeprint", () => {
  const showAsBefore = showAsPrinted(document);
  for (const { name, clipped } of fitPages(document).sheets) {
    // rendering/browser_pdf.py looks for this in the browser's log.
    if (clipped) console.warn(`Clipped on ${name}: ${encodeURIComponent(clipped.slice(0, 100).toWellFormed())};`);
  }
  showAsBefore();
});
