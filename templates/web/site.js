// The site may be hosted anywhere, so only the browser knows the sheet's full address.
const snippet = /** @type {HTMLTextAreaElement} */ (document.getElementById("snippet"));
const address = snippet.dataset.address ?? "";
const copy = /** @type {HTMLElement} */ (document.getElementById("copy"));
const copied = /** @type {HTMLElement} */ (document.getElementById("copied"));
snippet.value = snippet.value.replaceAll(`"${address}"`, `"${new URL(address, location.href).href}"`);

// The page prints as its sheet, which must then be there.
document.querySelector("iframe")?.setAttribute("loading", "eager");

copy.addEventListener("click", async () => {
  snippet.select();
  // The clipboard API is there only on secure pages.
  await (navigator.clipboard?.writeText(snippet.value) ?? document.execCommand("copy"));
  copied.textContent = copy.dataset.done ?? "";
});
