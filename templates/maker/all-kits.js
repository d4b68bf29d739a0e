// One file that holds all the kits, for a backup, another computer or a new address.
import { download, fileStem } from "./download.js";
import { remember } from "./history.js";
import { showKept } from "./keeping.js";
import { info, problem } from "./notes.js";
import { ask } from "./python.js";
import { say } from "./settings.js";
import { allEntries, listKits, markRemoved, newId, readKit, writeKit } from "./store.js";

/**
 * @import { Step } from "./history.js"
 * @import { Note } from "./protocol"
 */

const KEY = "gofish_kits"; // loading/kits.py knows it too
const VERSION = 1;

/** Downloads the file of all kits, and returns its name. */
export async function saveAllKits() {
  const kits = [];
  for (const { id, revision, name, time } of await listKits()) {
    kits.push({ name, time, revision, kit: (await readKit(id))?.kit });
  }
  const name = `${fileStem([say("all_kits"), new Date().toLocaleDateString("sv")])}.json`;
  download(name, JSON.stringify({ [KEY]: VERSION, kits }), "application/json");
  return name;
}

/**
 * Tells from its first bytes whether this is a file of all kits.
 * @param {File} file
 */
export const holdsAllKits = async (file) =>
  (
    await file
      .slice(0, 40)
      .text()
      .catch(() => "")
  ).includes(`"${KEY}"`);

/**
 * Returns the step that takes kits off the list, or brings them back.
 * @param {string[]} ids
 * @param {boolean} areRemoved
 * @returns {Step}
 */
export const marking = (ids, areRemoved) => async () => {
  for (const id of ids) await markRemoved(id, areRemoved);
  await showKept();
  return marking(ids, !areRemoved);
};

/**
 * Adds the file's kits to those of this browser, and never writes over one. Python checks each, as any kit.
 * @param {File} file
 * @returns {Promise<Note[]>}
 */
export async function restoreKits(file) {
  const saved = await file
    .text()
    .then(JSON.parse)
    .catch(() => null);
  if (saved?.[KEY] !== VERSION || !Array.isArray(saved.kits))
    return [problem(say("not_all_kits", { name: file.name }))];
  const [entries, added, notes] = [await allEntries(), /** @type {string[]} */ ([]), /** @type {Note[]} */ ([])];
  let alreadyHere = 0;
  for (const each of saved.kits) {
    const [name, revision] = [String(each?.name ?? say("new_kit")), String(each?.revision ?? newId())];
    if (entries.some((entry) => !entry.isRemoved && [entry.revision, entry.restoredFrom].includes(revision))) {
      alreadyHere++;
      continue;
    }
    const found = await ask("open", { file: { name: "kit.json", text: JSON.stringify(each?.kit ?? null) }, kit: {} });
    if (!("kit" in found)) {
      notes.push(problem(say("not_restored", { name, text: found.notes[0].text })));
      continue;
    }
    const entry = { id: newId(), revision: "", name, restoredFrom: revision };
    await writeKit({ ...entry, time: new Date(each.time).getTime() || Date.now() }, found.kit);
    added.push(entry.id);
  }
  if (added.length) remember(marking(added, true));
  await showKept();
  const told = [
    added.length && say("restored", { count: added.length }),
    alreadyHere && say("already_here", { count: alreadyHere }),
  ];
  return [...told.flatMap((text) => (text ? [info(text)] : [])), ...notes];
}
