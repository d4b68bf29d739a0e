// The kits that this browser keeps. Each key of a kit is a record of its own, so that typing a word does not
// write all the photos again.

/**
 * @import { FirstMemory, Kit } from "./protocol"
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} revision
 * @property {string} name
 * @property {number} time when it was last changed
 * @property {boolean} [isFollowing] it takes the choices of its series' first kit, until it is changed itself
 * @property {boolean} [isRemoved] it can still be brought back
 * @property {string} [restoredFrom] the revision that it had in a file of all kits
 */

// Makers in two folders of one site keep apart.
const FOLDER = location.pathname.replace(/index\.html$/, "");
const FIRST_RELEASE = `gofish-print ${FOLDER}`; // its name for both a database and a key of localStorage
const FIRST_RELEASE_TAKEN = `${FIRST_RELEASE} taken`; // holds the fields that have become a kit

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Runs `act` in one transaction, and resolves once all that it did is written.
 * @template Result
 * @param {string} name
 * @param {string[]} stores
 * @param {(...stores: IDBObjectStore[]) => Promise<Result> | Result} act
 */
async function inDatabase(name, stores, act) {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => {
    for (const store of stores) opening.result.createObjectStore(store);
  };
  const database = await resultOf(opening);
  const transaction = database.transaction(stores, "readwrite");
  database.close(); // which waits for the transaction
  const written = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const [result] = await Promise.all([act(...stores.map((store) => transaction.objectStore(store))), written]);
  return result;
}

/**
 * @template Result
 * @param {(entries: IDBObjectStore, parts: IDBObjectStore) => Promise<Result> | Result} act
 */
const inKits = (act) => inDatabase(`gofish-print kits ${FOLDER}`, ["entries", "parts"], act);

/**
 * Returns the range of keys that holds all the records of a kit.
 * @param {string} id
 */
const partsOf = (id) => IDBKeyRange.bound([id], [id, []]);

/** @returns {Promise<Entry[]>} the last changed first, with those that were removed */
export const allEntries = () =>
  inKits(async (entries) => (await resultOf(entries.getAll())).toSorted((a, b) => b.time - a.time));

/** Lists the kits that were not removed. A browser that refuses to keep any has none. */
export const listKits = async () => (await allEntries().catch(() => [])).filter((entry) => !entry.isRemoved);

/**
 * Reads only the keys that say which cards a kit has, so that its photos are not read.
 * @param {string} id
 * @returns {Promise<Kit>}
 */
export const readCards = (id) =>
  inKits(async (_, parts) => {
    const kept = await Promise.all(["cards", "deck", "table", "series"].map((key) => resultOf(parts.get([id, key]))));
    return Object.fromEntries(kept.filter(Boolean));
  });

/**
 * @param {string} id
 * @returns {Promise<{ entry: Entry, kit: Kit } | undefined>}
 */
export const readKit = (id) =>
  inKits(async (entries, parts) => {
    const [entry, kept] = await Promise.all([resultOf(entries.get(id)), resultOf(parts.getAll(partsOf(id)))]);
    return entry && { entry, kit: Object.fromEntries(kept) };
  });

/**
 * Writes the keys of a kit that have changed, and returns its new revision.
 * Writes nothing, and returns "", if the stored kit is no longer the revision named.
 * @param {Omit<Entry, "time"> & { time?: number }} entry
 * @param {Kit} kit
 * @param {Kit} before what that revision holds
 */
export const writeKit = ({ id, revision, name, time = Date.now(), restoredFrom, isFollowing }, kit, before = {}) =>
  inKits(async (entries, parts) => {
    const stored = await resultOf(entries.get(id));
    if (stored && stored.revision !== revision) return "";
    for (const key of Object.keys({ ...before, ...kit })) {
      const value = Reflect.get(kit, key);
      if (value === undefined) parts.delete([id, key]);
      else if (!stored || value !== Reflect.get(before, key)) parts.put([key, value], [id, key]);
    }
    const entry = { id, revision: newId(), name, time, restoredFrom, isFollowing };
    entries.put(entry, id);
    return entry.revision;
  });

/**
 * Lists a kit under another name, such as the one that Python finds for it. That is no change to the kit.
 * @param {Omit<Entry, "time">} entry
 */
export const listAs = ({ id, revision, name }) =>
  inKits(async (entries) => {
    const stored = await resultOf(entries.get(id));
    if (stored?.revision === revision) entries.put({ ...stored, name }, id);
  });

/**
 * Takes a kit off the list, or brings it back. Only `removeAll` deletes anything.
 * @param {string} id
 * @param {boolean} isRemoved
 */
export const markRemoved = (id, isRemoved) =>
  inKits(async (entries) => {
    const stored = await resultOf(entries.get(id));
    if (stored) entries.put({ ...stored, isRemoved }, id);
  });

export async function removeAll() {
  await inKits((...stores) => stores.map((store) => store.clear()));
  forgetFirstMemory();
}

/**
 * Reads what release 2.0.0 kept in this browser, unless that has already become a kit.
 * @returns {Promise<FirstMemory | undefined>}
 */
export async function firstMemory() {
  const fields = localStorage.getItem(FIRST_RELEASE);
  if (!fields || fields === localStorage.getItem(FIRST_RELEASE_TAKEN)) return undefined;
  const files = await inDatabase(FIRST_RELEASE, ["saved"], (saved) => resultOf(saved.get("files")));
  return { fields: JSON.parse(fields), files: files ?? {} };
}

/** Marks what release 2.0.0 kept, so that it stays in the browser but is not taken in again. */
export function markFirstMemoryTaken() {
  localStorage.setItem(FIRST_RELEASE_TAKEN, localStorage.getItem(FIRST_RELEASE) ?? "");
}

export function forgetFirstMemory() {
  localStorage.removeItem(FIRST_RELEASE_TAKEN);
  localStorage.removeItem(FIRST_RELEASE);
  indexedDB.deleteDatabase(FIRST_RELEASE);
}
