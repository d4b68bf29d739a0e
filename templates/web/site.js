for (const place of document.querySelectorAll(".snippet")) {
  const snippet = /** @type {HTMLTextAreaElement} */ (place.querySelector("textarea"));
  const copy = /** @type {HTMLElement} */ (place.querySelector("button"));
  const copied = /** @type {HTMLElement} */ (place.querySelector("[role=status]"));
  // The site may be hosted anywhere, so only the browser knows the sheet's full address.
  const address = snippet.dataset.address ?? "";
  snippet.value = snippet.value.replaceAll(`"${address}"`, `"${new URL(address, location.href).href}"`);

  copy.addEventListener("click", async () => {
    snippet.select();
    // The clipboard API is there only on secure pages.
    await (navigator.clipboard?.writeText(snippet.value) ?? document.execCommand("copy"));
    copied.textContent = copy.dataset.done ?? "";
  });
}
