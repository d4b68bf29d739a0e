// The site may be hosted anywhere, so only the browser knows the sheet's full address.
const snippet = document.getElementById("snippet");
const address = snippet.dataset.address;
snippet.value = snippet.value.replaceAll(`"${address}"`, `"${new URL(address, location).href}"`);

// The page prints as its sheet, which must then be there.
document.querySelector("iframe").loading = "eager";

document.getElementById("copy").addEventListener("click", async (event) => {
  snippet.select();
  // The clipboard API is there only on secure pages.
  await (navigator.clipboard?.writeText(snippet.value) ?? document.execCommand("copy"));
  document.getElementById("copied").textContent = event.target.dataset.done;
});
