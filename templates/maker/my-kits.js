// New, Save, and the list of the kits that this browser keeps.
import { marking, saveAllKits } from "./all-kits.js";
import { nameOfCards } from "./decks.js";
import { choose, inTurn } from "./dialogs.js";
import { button, byId, element, one, onPress } from "./dom.js";
import { download, fileStem } from "./download.js";
import { picturesFollowed } from "./found-pictures.js";
import { forgetSteps, remember } from "./history.js";
import { idOfKit, isKept, nameOfKit, renameKeptKit, showKept, startKit, upToDate } from "./keeping.js";
import { change, kit, newKit, withKeys } from "./kit.js";
import { info, paragraph, tell } from "./notes.js";
import { locale, say, settings } from "./settings.js";
import { allEntries, readCards, readKit, removeAll } from "./store.js";
import { removeOpenKit, switchToKept, switchToNew } from "./switching.js";
import { placesOf } from "./table.js";

/**
 * @import { Step } from "./history.js"
 * @import { Kit } from "./protocol"
 * @import { Entry } from "./store.js"
 */

const WORDS_SHOWN = 4;
const dialog = one(HTMLDialogElement, "#kits");
const removed = one(HTMLDetailsElement, "#removed");
const when = new Intl.DateTimeFormat(locale.startsWith(settings.language) ? locale : settings.language, {
  dateStyle: "medium",
  timeStyle: "short",
});

/** @param {Entry} entry */
async function open({ id }) {
  dialog.close();
  await switchToKept(id);
}

/** @param {Entry} entry */
async function copy(entry) {
  const found = await readKit(entry.id);
  if (!found) return;
  dialog.close();
  if (
    await switchToNew(
      { ...withKeys(await upToDate(found.kit), { series: undefined }), name: say("copy_of", { name: entry.name }) },
      true,
    )
  ) {
    tell([info(say("is_a_copy"))]);
  }
}

/**
 * Returns the step that gives a kit which is not open this name.
 * @param {string} id
 * @param {{ own?: string, listed: string }} name
 * @returns {Step}
 */
const naming = (id, name) => async () => naming(id, await renameKeptKit(id, name));

/** @param {Entry} entry */
async function rename(entry) {
  const name = prompt(say("kit_name"), entry.name)?.trim();
  if (!name) return;
  if (entry.id === idOfKit()) change({ name });
  else remember(await naming(entry.id, { own: name, listed: name })());
}

/** @param {Entry} entry */
async function remove({ id }) {
  if (id === idOfKit()) await removeOpenKit();
  else remember(await marking([id], true)());
  removed.open = true;
}

/** @param {Entry} entry */
async function bringBack({ id }) {
  remember(await marking([id], false)());
}

/**
 * Returns a few of a kit's words, or else the name of its cards.
 * @param {Kit} cards
 */
function wordsOf(cards) {
  const { columns = [], rows = [] } = (cards.cards === "own" && cards.table) || {};
  const words = rows.map((row) => row[placesOf(columns, "word")[0]]?.trim()).filter(Boolean);
  return words.slice(0, WORDS_SHOWN).join(", ") + (words.length > WORDS_SHOWN ? ", …" : "") || nameOfCards(cards);
}

/**
 * Makes a kit's item in the list, with its buttons.
 * @param {Entry} entry
 */
async function item(entry) {
  const words = wordsOf(await readCards(entry.id));
  const about = [
    element("b", { dir: "auto" }, entry.name),
    element("small", { dir: "auto", className: "words" }, words === entry.name ? "" : words),
    element("small", {}, when.format(entry.time)),
  ];
  const isOpen = String(entry.id === idOfKit());
  const opener = entry.isRemoved
    ? element("span", {}, ...about)
    : button({ className: "bare", ariaCurrent: isOpen, onclick: () => inTurn(() => open(entry)) }, ...about);
  const actions = Object.entries(entry.isRemoved ? { bring_back: bringBack } : { copy, rename, remove });
  const buttons = actions.map(([key, act]) =>
    button(
      { className: "bare", ariaLabel: `${say(key)}: ${entry.name}`, onclick: () => andList(() => act(entry)) },
      say(key),
    ),
  );
  return element("li", {}, opener, ...buttons);
}

/**
 * Does something to the kits, and then lists them again.
 * @param {() => Promise<unknown>} act
 */
const andList = (act) =>
  inTurn(async () => {
    one(HTMLElement, ".notes", dialog).replaceChildren();
    await isKept();
    await act();
    await isKept();
    const entries = await allEntries().catch(() => []);
    const [listed, gone] = [false, true].map((wanted) => entries.filter((each) => Boolean(each.isRemoved) === wanted));
    byId("listed").replaceChildren(...(await Promise.all(listed.map(item))));
    one(HTMLElement, "ul", removed).replaceChildren(...(await Promise.all(gone.map(item))));
    removed.hidden = !gone.length;
    byId("save_all").hidden = !listed.length;
    byId("remove_all").hidden = !entries.length;
    if (dialog.open && !dialog.contains(document.activeElement)) dialog.querySelector("button")?.focus();
    await showKept();
  });

onPress("my_kits", async () => {
  removed.open = false;
  await andList(async () => {});
  dialog.showModal();
});
onPress("save_all", () =>
  andList(async () => {
    const note = info(say("all_saved_as", { name: await saveAllKits() }));
    one(HTMLElement, ".notes", dialog).replaceChildren(paragraph(note));
  }),
);
onPress("remove_all", () =>
  andList(async () => {
    if ((await choose(say("remove_them"), [byId("remove_all").textContent])) !== 0) return;
    await removeAll();
    forgetSteps();
    startKit(newKit());
  }),
);
onPress("new", () => inTurn(() => switchToNew(newKit())));
onPress("save", () =>
  inTurn(async () => {
    await picturesFollowed();
    const name = fileStem([nameOfKit(), idOfKit().slice(-4)]); // two kits may have one name
    download(`${name}.json`, JSON.stringify(kit, null, 1), "application/json");
    tell([info(say("saved_as", { name: `${name}.json` }))]);
  }),
);
