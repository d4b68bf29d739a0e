// Starts the maker on the right kit, and listens for what may happen anywhere in its window.
import { takeFirstMemory } from "./adding.js";
import { keysForLink } from "./decks.js";
import { inTurn } from "./dialogs.js";
import { one } from "./dom.js";
import "./editing.js";
import { keysForGame } from "./games.js";
import { isKept, openKeptKit, showKept, startKit } from "./keeping.js";
import { kit, newKit, onChange } from "./kit.js";
import { showMeanwhile } from "./making.js";
import "./my-kits.js";
import { info, tell } from "./notes.js";
import { print } from "./outputs.js";
import { takePastesIn } from "./pasting.js";
import { onPreview, scrollTo } from "./preview.js";
import { say, settings } from "./settings.js";
import { goTo, onStep, step } from "./steps.js";
import { listKits } from "./store.js";
import { isAnEarlierDay, offerLastKit } from "./switching.js";
import { takeUndoKeysIn } from "./undoing.js";

/**
 * Listens in a window for pastes and drops, and for the keys that undo, redo and print.
 * @param {Window} view the maker's own, or a preview's
 */
function listenIn(view) {
  takePastesIn(view);
  takeUndoKeysIn(view);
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

/**
 * Opens the kit that the maker starts on.
 * A link from the site starts a kit. A reload finds its own, and a new tab the one that was changed last.
 * On a later day, that kit is only offered.
 */
async function openFirstKit() {
  const link = new URLSearchParams(location.search);
  const { id, time = 0, untouched, lang } = history.state ?? {};
  if (location.search) {
    history.replaceState(null, "", `${location.pathname}#${settings.language}`);
    return startKit({
      ...newKit(),
      ...keysForGame(link.get("variants") ?? ""),
      ...keysForLink(link.get("deck") ?? ""),
    });
  }
  if (untouched) return startKit(lang ? { ...untouched, lang: settings.language } : untouched);
  const entries = await listKits();
  const last = entries.find((entry) => entry.id === id) ?? entries[0];
  if (last && isAnEarlierDay(Math.max(last.time, time))) offerLastKit(last);
  else if (last && (await openKeptKit(last.id))) return;
  else startKit(newKit());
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
