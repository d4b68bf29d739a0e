// Fetches the maker in the teacher's language, or says why it cannot. It stands in index.html, so it never fails to
// load. A browser that cannot even read it is left with the words that say so.
{
  const { build = "", languages = "" } = document.body.dataset;

  function chosenBefore() {
    try {
      return localStorage.getItem("gofish-print language");
    } catch {
      return null;
    }
  }

  const wanted = [new URLSearchParams(location.search).get("lang"), location.hash.slice(1), chosenBefore()]
    .concat(navigator.languages)
    .map((tag) => String(tag).toLowerCase().split("-")[0]);
  const lang = wanted.find((tag) => languages.split(" ").includes(tag)) || "en";

  /**
   * Shows only the message for this state, in the chosen language.
   * @param {string} state
   */
  function tell(state) {
    for (const each of document.querySelectorAll("[data-when]")) {
      each.toggleAttribute("hidden", !each.matches(`[data-when="${state}"][lang="${lang}"]`));
    }
  }

  async function start() {
    // Python takes longest, so it starts first.
    const [reply] = await Promise.all([fetch(`${build}/${lang}.html`), import(`./${build}/python.js`)]);
    if (!reply.ok) throw new Error(`${reply.url}: ${reply.status}`);
    document.body.insertAdjacentHTML("beforeend", await reply.text());
    await import(`./${build}/maker.js`);
    document.getElementById("opening")?.remove();
  }

  document.documentElement.lang = lang;
  document.title = document.querySelector(`[data-title][lang="${lang}"]`)?.getAttribute("data-title") ?? "";
  for (const button of document.querySelectorAll("button")) button.addEventListener("click", () => location.reload());
  // The last to come to Chrome, Firefox and Safari of what the maker uses.
  if ("toWellFormed" in String.prototype && CSS.supports("selector(:has(a))") && "DecompressionStream" in window) {
    tell("starting");
    start().catch((error) => {
      console.error(error);
      tell("not_loaded");
    });
  } else {
    tell("too_old");
  }
}
