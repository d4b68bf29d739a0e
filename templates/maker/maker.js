// Starts the maker on the right kit, and listens for what may happen anywhere in its window.
import { takeFiles, takeFirstMemory, takeList } from "./adding.js";
import { keysForLink } from "./decks.js";
import { inTurn } from "./dialogs.js";
import { isTyping, one } from "./dom.js";
import "./editing.js";
import { keysForGame } from "./games.js";
import { isKept, openKeptKit, showKept, startKit } from "./keeping.js";
import { kit, newKit, onChange } from "./kit.js";
import { showMeanwhile } from "./making.js";
import { info, tell } from "./notes.js";
import { print } from "./outputs.js";
import { onPreview, scrollTo } from "./preview.js";
import { say, settings } from "./settings.js";
import { goTo, onStep, step } from "./steps.js";
import { listKits } from "./store.js";

/** @param {Window} view the maker's own, or a preview's */
function listenIn(view) {
  view.addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  view.addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    takeFiles([...event.dataTransfer.files]);
  });
  view.addEventListener("paste", ({ clipboardData, defaultPrevented }) => {
    if (!clipboardData || defaultPrevented || document.querySelector("dialog[open]")) return;
    // A spreadsheet copies a picture of its cells along with their text.
    const text = clipboardData.getData("text/plain");
    if (!text.trim() && clipboardData.files.length) takeFiles([...clipboardData.files]);
    else if (text.trim() && !isTyping()) takeList(text, "ask");
  });
  view.addEventListener("keydown", (event) => {
    if (event.key?.toLowerCase() !== "p" || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    event.preventDefault();
    print();
  });
}

const language = one(HTMLSelectElement, "#language");
language.addEventListener("change", () =>
  inTurn(async () => {
    await isKept();
    try {
      localStorage.setItem("gofish-print language", language.value);
    } catch {} // the address has it too
    history.replaceState({ ...history.state, lang: settings.language }, "", `#${language.value}`);
    location.reload();
  }),
);

/** A link from the site starts a kit. A reload finds its own, and a new tab the one that was changed last. */
async function openFirstKit() {
  const link = new URLSearchParams(location.search);
  const { id, untouched, lang } = history.state ?? {};
  if (location.search) {
    history.replaceState(null, "", `${location.pathname}#${settings.language}`);
    return startKit({
      ...newKit(),
      ...keysForGame(link.get("variants") ?? ""),
      ...keysForLink(link.get("deck") ?? ""),
    });
  }
  if (untouched) return startKit(lang ? { ...untouched, lang: settings.language } : untouched);
  const [latest] = await listKits().catch(() => []);
  if ((id && (await openKeptKit(id))) || (latest && (await openKeptKit(latest.id)))) return;
  startKit(newKit());
  showMeanwhile(new URL(`${settings.language}-rules.html`, import.meta.url));
}

const scrollToStep = () => scrollTo({ cards: "cards", game: "rules" }[step] ?? "");
listenIn(window);
onPreview(listenIn);
onStep(() => {
  tell([]);
  scrollToStep();
});
onChange(({ keys, isTyped, isAnother }) => {
  if (isAnother) goTo("cards");
  if (keys.includes("cards")) scrollToStep();
  if (keys.includes("cards") || (keys.includes("table") && !isTyped)) tell([]);
});

const isFromALink = Boolean(location.search);
const hasChangedLanguage = Boolean(history.state?.lang);
await openFirstKit();
if (hasChangedLanguage && kit.lang !== settings.language) tell([info(say("other_language"))]);
takeFirstMemory(!isFromALink).then(showKept);
