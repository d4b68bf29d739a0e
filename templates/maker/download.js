// Hands the teacher a file.
import { element } from "./dom.js";

/**
 * @param {string} name
 * @param {BlobPart} data
 * @param {string} type
 */
export function download(name, data, type) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Makes a file's name of letters, digits and hyphens only, whatever the teacher called things.
 * @param {string[]} parts
 */
export const fileStem = (parts) =>
  ["go-fish", ...parts.flatMap((part) => part.slice(0, 60).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [])]
    .join("-")
    .toLowerCase();
