// Takes in the files that are dropped or picked, and shows those that are held.
import { all, element } from "./dom.js";
import { FROM_A_FILE, field, files, settings } from "./kit.js";
import { refusal, say } from "./messages.js";
import { dataUri, scaled } from "./photos.js";
import { ask } from "./python.js";

/** @import { Identified, KitFile, Refusal } from "./protocol" */

/** @param {File} file */
const suffixOf = (file) => file.name.toLowerCase().match(/\.[a-z][a-z0-9]*$/)?.[0] ?? "";
/**
 * @param {string} key
 * @param {File} file
 */
const refused = (key, file) => refusal("open", say(key, { name: file.name }));

/**
 * As a kit holds it. It is read now, so that a file that changes later can be picked again.
 * @param {File} file
 * @param {string} uri
 */
const held = (file, uri) => ({ name: file.name, base64: uri.split("base64,")[1] ?? "" });

/**
 * Gives the file and the field that it is for, or else `errors`.
 * @param {File} file
 * @returns {Promise<(Identified & { file: KitFile }) | Refusal>}
 */
export async function identified(file) {
  const suffix = suffixOf(file);
  const { pictures, deck, yaml } = settings.suffixes;
  if (file.size > settings.mostBytes) return refused("too_large", file);
  if (pictures.includes(suffix) && suffix !== ".svg") {
    // Never as it is, with the camera's data in it.
    const [uri] = await scaled(file, settings.photoSizes.slice(0, 1)).catch(() => []);
    return uri ? { file: held(file, uri), field: "pictures" } : refused("not_a_photo", file);
  }
  const found = { file: held(file, await dataUri(file)) };
  if (suffix === ".svg") return { ...found, field: "pictures" };
  if (deck.includes(suffix)) return { ...found, field: "deck" };
  if ([".ttf", ".otf"].includes(suffix)) return { ...found, field: "font" };
  if ([...yaml, ".json"].includes(suffix)) return { ...found, ...(await ask("identify", JSON.stringify(found.file))) };
  return refused("unknown_kind", file);
}

/** @param {string} name */
const heldFor = (name) => [files[name] ?? []].flat();

/**
 * @param {string} name
 * @param {KitFile} file
 */
export function hold(name, file) {
  const isOneOfSeveral = name === "pictures" || name === "variants";
  const others = heldFor(name).filter((other) => typeof other === "string" || other.name !== file.name);
  files[name] = isOneOfSeveral ? [...others, file] : file;
  showFiles();
  if (name === "deck" || name === "pictures") field("source").value = "own";
  if (name === "variants" || name === "lang") field(name).value = FROM_A_FILE;
}

/** @param {string} name */
function nameOf(name) {
  if (name === "pictures") return say("pictures", { count: heldFor(name).length });
  return heldFor(name)
    .map((file) => (typeof file === "string" ? file : file.name))
    .join(", ");
}

export function showFiles() {
  for (const place of all(HTMLElement, "[data-held]")) {
    const name = place.dataset.held ?? "";
    place.replaceChildren();
    if (!files[name]) continue;
    const remove = element("button", { type: "button", className: "quiet", textContent: say("remove") });
    remove.dataset.remove = name;
    remove.ariaLabel = `${say("remove")} ${nameOf(name)}`;
    place.append(element("b", { textContent: nameOf(name) }), remove);
  }
  for (const choice of all(HTMLElement, "[data-from-file]")) {
    const name = choice.dataset.fromFile ?? "";
    choice.hidden = !files[name];
    (choice.querySelector("input") ?? choice).toggleAttribute("disabled", !files[name]);
    if (files[name]) (choice.querySelector("b") ?? choice).textContent = nameOf(name);
  }
}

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
