addEventListener("beforeprint", () => {
  const showAsBefore = showAsPrinted(document);
  fitPages(document);
  showAsBefore();
});
