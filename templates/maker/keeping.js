// Keeps the open kit in the browser as it changes. A tab never writes over another's work: if the kit is open
// elsewhere, or was changed since this tab read it, the changes go to a copy.
import { byId } from "./dom.js";
import { change, kit, onChange, openKit } from "./kit.js";
import { tell } from "./notes.js";
import { say } from "./settings.js";
import { listAs, listKits, newId, readKit, writeKit } from "./store.js";

/** @import { Kit } from "./protocol" */

const WAIT_FOR_A_LOCK = 500; // milliseconds: a page that is reloaded takes a moment to let go

/** A kit with no revision is not in the browser yet. */
let open = { id: "", revision: "", written: kit, isOurs: Promise.resolve(true), letGo: () => {} };
/** @type {Promise<void> | null} */
let writing = null;
let foundName = "";

export const idOfKit = () => open.id;
export const nameOfKit = () => kit.name?.trim() || foundName || say("new_kit");
export const isUntouched = () => !open.revision && open.written === kit;

/**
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
  history.replaceState({ id, untouched: revision ? undefined : written }, "");
}

async function write() {
  /** @type {Promise<boolean>} */
  const tooLong = new Promise((resolve) => setTimeout(resolve, WAIT_FOR_A_LOCK, false));
  const isOurs = await Promise.race([open.isOurs, tooLong]);
  const written = kit;
  const revision = isOurs && (await writeKit({ ...open, name: nameOfKit() }, written, open.written));
  if (revision) {
    if (!open.revision) history.replaceState({ id: open.id }, "");
    Object.assign(open, { revision, written });
    return;
  }
  hold(newId(), "", {});
  change({ name: say("copy_of", { name: nameOfKit() }) });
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

function keep() {
  if (open.written !== kit) writing ??= writeAll();
}

/** Whether nothing is lost by leaving this kit. */
export async function isKept() {
  await writing;
  return open.written === kit;
}

export async function showKept() {
  const entries = await listKits().catch(() => []);
  if (writing) return;
  const isLost = open.written !== kit || (open.revision && !entries.some(({ id }) => id === open.id));
  byId("kept").classList.toggle("lost", Boolean(isLost));
  const kept = kit.name ? say("kept_as", { name: kit.name }) : say("kept");
  byId("kept").textContent = isLost ? say("not_kept") : open.revision ? kept : "";
  byId("my_kits").textContent = say("my_kits", { count: entries.length });
}

/** @param {string} name what Python calls the kit */
export function nameKit(name) {
  const isNew = name !== foundName;
  foundName = name;
  document.title = `${nameOfKit()} · ${say("title")}`;
  if (isNew) isKept().then(() => listAs({ ...open, name: nameOfKit() }).catch(console.warn));
}

/**
 * One that she has not worked on is kept from her first change.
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
 * Gives false if the browser has no such kit.
 * @param {string} id
 */
export async function openKeptKit(id) {
  const found = await readKit(id).catch(() => undefined);
  if (!found) return false;
  hold(id, found.entry.revision, found.kit);
  show(found.kit, found.entry.name);
  return true;
}

onChange(({ keys, isAnother }) => {
  if (isAnother) return;
  keep();
  if (keys.includes("name")) nameKit(foundName);
});
addEventListener("focus", showKept); // another tab may have added or removed some
addEventListener("beforeunload", (event) => open.written !== kit && event.preventDefault());
