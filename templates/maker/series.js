// The kits that came from one file of several lists, such as a term's spellings. They can be printed at once.
import { inTurn } from "./dialogs.js";
import { byId, one, onPress } from "./dom.js";
import { idOfKit, isKept } from "./keeping.js";
import { amend, inUse, kit, onChange, usingCards, withKeys } from "./kit.js";
import { finished, notesOnFit, setState } from "./making.js";
import { problem, reveal, stopsPrinting, tell } from "./notes.js";
import { printPages, showPages } from "./preview.js";
import { ask } from "./python.js";
import { say } from "./settings.js";
import { listKits, newId, readCards, readKit, writeKit } from "./store.js";
import { switchToNew } from "./switching.js";

/** @import { Kit } from "./protocol" */

/** @param {Kit} keys */
const seriesOf = ({ series }) => series?.split(" ")[0];

const FIRST = " 000";
const OF_ITS_CARDS = ["name", "title", "pasted", "spare", "deck", "copies", "faces", "table", "photos", "series"];

/**
 * Returns a kit's game, pages and paper.
 * @param {Kit} keys
 * @returns {Kit}
 */
const choicesOf = (keys) => Object.fromEntries(Object.entries(keys).filter(([key]) => !OF_ITS_CARDS.includes(key)));

/**
 * Makes a kit of each list, with the open kit's game, pages and paper, and opens the first.
 * Returns false if the teacher chooses to stay in the open kit.
 * @param {Kit[]} lists each with its table and photos
 */
export async function startSeries(lists) {
  const choices = choicesOf(withKeys(kit, usingCards("own")));
  const id = newId();
  const [first, ...others] = lists.map((list, n) => ({
    ...choices,
    ...list,
    series: `${id} ${String(n).padStart(3, "0")}`,
  }));
  if (!(await switchToNew(first, true))) return false;
  await isKept();
  const now = Date.now();
  for (const [n, each] of others.entries()) {
    // The list of kits has the latest on top.
    const time = now - 1000 * (n + 1);
    await writeKit({ id: newId(), revision: "", name: each.table?.title ?? "", time, isFollowing: true }, each);
  }
  await offerPrinting();
  return true;
}

/** Lists the kits of the open kit's series, in the order of their file. */
async function members() {
  if (!kit.series) return [];
  const kept = await Promise.all(
    (await listKits()).map(async (entry) => ({ ...entry, series: (await readCards(entry.id)).series ?? "" })),
  );
  return kept.filter((each) => seriesOf(each) === seriesOf(kit)).sort((a, b) => a.series.localeCompare(b.series));
}

/** Gives the open kit's choices to the other kits of its series that the teacher has not changed. */
async function shareChoices() {
  const choices = choicesOf(kit);
  for (const { id } of await members()) {
    const kept = await readKit(id);
    if (!kept?.entry.isFollowing) continue;
    const own = Object.entries(kept.kit).filter(([key]) => OF_ITS_CARDS.includes(key));
    await writeKit(kept.entry, { ...choices, ...Object.fromEntries(own) }, kept.kit);
  }
}

async function offerPrinting() {
  const { length } = await members();
  byId("series").hidden = length < 2;
  byId("print_series").textContent = say("print_series", { count: length });
}

/**
 * Joins documents into one. Each numbers its own pictures, so those numbers are first set apart.
 * @param {string[]} documents
 */
function joined(documents) {
  const [whole, ...others] = documents.map((html, n) =>
    new DOMParser().parseFromString(html.replaceAll('data-picture="', `data-picture="${n}-`), "text/html"),
  );
  for (const each of others) {
    whole.head.append(...each.querySelectorAll("style"));
    whole.querySelector("main")?.append(...each.querySelectorAll(".gofish"));
  }
  return `<!DOCTYPE html>${whole.documentElement.outerHTML}`;
}

/** Makes each list's pages with the open kit's choices. Returns nothing if one of them has a fault. */
async function pagesOfEach() {
  const documents = [];
  const all = await members();
  for (const [n, { id, name }] of all.entries()) {
    setState("working", say("making_list", { number: n + 1, count: all.length }));
    const { table, photos, title } = id === idOfKit() ? kit : ((await readKit(id))?.kit ?? {});
    const answer = await ask("preview", withKeys(inUse(), { cards: "own", table, photos, title }));
    if ("html" in answer) documents.push(answer.html);
    else return tell([problem(say("in_list", { name, text: answer.notes[0].text }))]);
  }
  return documents;
}

onPress("print_series", () =>
  inTurn(async () => {
    const fault = (await finished()).notes.find(stopsPrinting);
    if (fault) return reveal(fault);
    await isKept();
    const documents = await pagesOfEach();
    if (!documents) return amend({});
    const { pages, sheets } = await showPages(joined(documents));
    const notes = sheets.flatMap(notesOnFit);
    tell(notes);
    if (notes.some(stopsPrinting)) return amend({});
    setState("ready", say("pages", { count: pages }));
    // The preview goes back to the open kit.
    printPages(say("title"), () => amend({}));
  }),
);
let sharing = Promise.resolve();
onChange(({ keys, isAnother }) => {
  const isSetUp = () => kit.cards === "own" && kit.series?.endsWith(FIRST);
  if (isAnother) offerPrinting();
  else if (isSetUp() && keys.some((key) => !OF_ITS_CARDS.includes(key))) {
    sharing = sharing.then(() => (isSetUp() ? shareChoices() : undefined)).catch(console.warn);
  }
});
one(HTMLDialogElement, "#kits").addEventListener("close", offerPrinting);
