// Keeps what was typed and dropped in this browser, for a reload or for tomorrow.
// A browser that refuses to store it, as some do in private windows, only forgets.

/** @import { Fields, Held } from "./kit.js" */

const KEY = `gofish-print ${location.pathname.replace(/index\.html$/, "")}`;

/**
 * @template Result
 * @param {(store: IDBObjectStore) => IDBRequest<Result>} act
 * @returns {Promise<Result | undefined>}
 */
function inStore(act) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(KEY);
    opening.onupgradeneeded = () => opening.result.createObjectStore("saved");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("saved", "readwrite");
      const request = act(transaction.objectStore("saved"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    };
  }).catch(() => undefined);
}

/** @param {Held} files */
export const rememberFiles = (files) => inStore((store) => store.put(files, "files"));
/** @returns {Promise<Held | undefined>} */
export const rememberedFiles = () => inStore((store) => store.get("files"));

/**
 * These are written at once, so that not even the last letter is lost.
 * @param {Fields} fields
 */
export function rememberFields(fields) {
  try {
    localStorage.setItem(KEY, JSON.stringify(fields));
  } catch {}
}

/** @returns {Fields | null} */
export function rememberedFields() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}
