// Keeps the open kit in the browser as it changes. A tab never writes over another's work: if the kit is open
// elsewhere, or was changed since this tab read it, the changes go to a copy.
import { byId } from "./dom.js";
import { forgetSteps } from "./history.js";
import { amend, kit, onChange, openKit, withKeys } from "./kit.js";
import { tell } from "./notes.js";
import { ask } from "./python.js";
import { say, settings } from "./settings.js";
import { listAs, listKits, markRemoved, newId, readKit, writeKit } from "./store.js";

/** @import { Kit } from "./protocol" */

const WAIT_FOR_A_LOCK = 500; // milliseconds: a page that is reloaded takes a moment to let go

/** The open kit as the browser has it. A kit with no revision is not in the browser yet. */
let open = { id: "", revision: "", written: kit, isOurs: Promise.resolve(true), letGo: () => {} };
/** @type {Promise<void> | null} */
let writing = null;
let foundName = "";
/** @type {Map<string, string>} the revision in which this tab last saw each kit */
const seen = new Map();
/** @type {boolean | undefined} whether the browser promises not to clear its store, once it has been asked */
let isPromised;

export const idOfKit = () => open.id;
export const nameOfKit = () => kit.name?.trim() || kit.title?.trim() || foundName || say("new_kit");
/** Tells whether the open kit is a new one that the teacher has not changed. */
export const isUntouched = () => !open.revision && open.written === kit;

/**
 * Makes this the kit that the tab has open, and asks for its lock.
 * @param {string} id
 * @param {string} revision
 * @param {Kit} written
 */
function hold(id, revision, written) {
  open.letGo();
  let letGo = () => {};
  const untilClosed = new Promise((resolve) => {
    letGo = () => resolve(undefined);
  });
  /** @type {Promise<boolean>} */
  const isOurs = new Promise((resolve) => {
    // A site without https has no locks, and relies on the revision alone.
    if (!navigator.locks) return resolve(true);
    const whileHeld = () => {
      resolve(true);
      return untilClosed;
    };
    navigator.locks.request(`gofish-print ${id}`, whileHeld).catch(() => resolve(true));
  });
  open = { id, revision, written, isOurs, letGo };
  if (revision) seen.set(id, revision);
  history.replaceState({ id, time: Date.now(), untouched: revision ? undefined : written }, "");
}

/** Writes the open kit. If another tab has it open or has changed it, this tab goes on with a copy. */
async function write() {
  /** @type {Promise<boolean>} */
  const tooLong = new Promise((resolve) => setTimeout(resolve, WAIT_FOR_A_LOCK, false));
  const isOurs = await Promise.race([open.isOurs, tooLong]);
  const written = kit;
  const entry = { id: open.id, revision: open.revision, name: nameOfKit() };
  const revision = isOurs && (await writeKit(entry, written, open.written));
  if (revision) {
    if (!open.revision) history.replaceState({ id: open.id }, "");
    seen.set(open.id, revision);
    Object.assign(open, { revision, written });
    return;
  }
  hold(newId(), "", {});
  amend({ name: say("copy_of", { name: nameOfKit() }) });
  tell([{ field: "", tone: "warning", text: say("in_another_tab", { name: nameOfKit() }) }]);
}

async function writeAll() {
  try {
    while (open.written !== kit) await write();
  } catch (error) {
    console.warn(error);
    if (!byId("kept").matches(".lost")) tell([{ field: "", tone: "error", text: say("cannot_keep") }]);
  }
  writing = null;
  await showKept();
}

/** Starts writing the open kit, if it has changed. */
function keep() {
  if (open.written !== kit) writing ??= writeAll();
}

/** Waits for any writing to end, and tells whether the open kit can be left with nothing lost. */
export async function isKept() {
  await writing;
  return open.written === kit;
}

/**
 * Asks the browser, once, never to clear its store.
 * Firefox passes the question on to the teacher, who may never answer it.
 */
async function askToBeKept() {
  isPromised = (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
  navigator.storage?.persist?.().then((answer) => {
    isPromised = answer;
    showKept();
  }, console.warn);
}

/** Shows whether the open kit is kept, and how many kits the browser has. */
export async function showKept() {
  const entries = await listKits();
  if (open.revision && isPromised === undefined) await askToBeKept();
  if (writing) return;
  const isLost = open.written !== kit || (open.revision && !entries.some(({ id }) => id === open.id));
  byId("kept").classList.toggle("lost", Boolean(isLost));
  const kept = kit.name ? say("kept_as", { name: kit.name }) : say("kept");
  byId("kept").textContent = byId("kept").title = isLost ? say("not_kept") : open.revision ? kept : "";
  byId("not_promised").hidden = Boolean(isLost || !open.revision || isPromised);
  byId("my_kits").textContent = say("my_kits", { count: entries.length });
}

/**
 * Records the name that Python found for the kit, and updates the window's title and the list of kits.
 * @param {string} name what Python calls the kit
 */
export function nameKit(name) {
  const isNew = name !== foundName;
  foundName = name;
  document.title = `${nameOfKit()} · ${say("title")}`;
  if (isNew) isKept().then(() => listAs({ ...open, name: nameOfKit() }).catch(console.warn));
}

/**
 * Opens a new kit. One that the teacher has not worked on is kept only from its first change.
 * @param {Kit} another
 */
export function startKit(another, isWork = false) {
  hold(newId(), "", isWork ? {} : another);
  show(another, "");
  keep();
}

/**
 * @param {Kit} another
 * @param {string} name
 */
function show(another, name) {
  foundName = name;
  openKit(another);
  nameKit(name);
  showKept();
}

/**
 * Has Python bring a kit that an earlier release kept to the present form. Failing that, it works as it is.
 * @param {Kit} stored
 */
export async function upToDate(stored) {
  if (Number(stored.gofish_kit) >= Number(settings.newKit.gofish_kit)) return stored;
  const file = { name: "kit.json", text: JSON.stringify(stored) };
  const found = await ask("open", { file, kit: {} }).catch(() => null);
  return found && "kit" in found ? found.kit : stored;
}

/**
 * Opens a kit, and brings it back if it was removed. Returns its entry, or nothing if the browser has no such kit.
 * @param {string} id
 */
export async function openKeptKit(id) {
  const found = await readKit(id).catch(() => undefined);
  if (!found) return undefined;
  const { entry } = found;
  if (entry.isRemoved) await markRemoved(id, false);
  // Going back through this tab's steps would write over what another tab did since.
  if (seen.has(id) && seen.get(id) !== entry.revision) forgetSteps();
  const current = await upToDate(found.kit);
  hold(id, entry.revision, found.kit);
  show(current, entry.name);
  keep();
  return entry;
}

/**
 * Gives a kit that is not open a name of its own, or takes that away. Returns the name that it had.
 * @param {string} id
 * @param {{ own?: string, listed: string }} name
 */
export async function renameKeptKit(id, name) {
  const found = await readKit(id);
  if (!found) return name;
  const entry = { ...found.entry, name: name.listed };
  const revision = await writeKit(entry, withKeys(found.kit, { name: name.own }), found.kit);
  if (seen.get(id) === found.entry.revision) seen.set(id, revision);
  return { own: found.kit.name, listed: found.entry.name };
}

onChange(({ keys, isAnother }) => {
  if (isAnother) return;
  keep();
  if (keys.includes("name")) nameKit(foundName);
});
addEventListener("focus", showKept); // another tab may have added or removed some
addEventListener("beforeunload", (event) => open.written !== kit && event.preventDefault());
