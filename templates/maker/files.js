// Takes in the files that are dropped or picked, and shows those that are held.
import { FROM_A_FILE, files, form, settings } from "./kit.js";
import { element, say } from "./messages.js";
import { dataUri, scaled } from "./photos.js";
import { ask } from "./python.js";

const suffixOf = (file) => file.name.toLowerCase().match(/\.[a-z][a-z0-9]*$/)?.[0] ?? "";
const refused = (key, file) => ({ errors: [{ text: say(key, { name: file.name }) }] });

// As a kit holds it. It is read now, so that a file that changes later can be picked again.
const held = (file, uri) => ({ name: file.name, base64: uri.split("base64,")[1] ?? "" });

// Gives the file and the field that it is for, or else `errors`.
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

export function hold(field, file) {
  const isOneOfSeveral = field === "pictures" || field === "variants";
  files[field] = isOneOfSeveral ? [...(files[field] ?? []).filter((other) => other.name !== file.name), file] : file;
  showFiles();
  if (field === "deck" || field === "pictures") form.elements.source.value = "own";
  if (field === "variants" || field === "lang") form.elements[field].value = FROM_A_FILE;
}

function nameOf(field) {
  if (field === "pictures") return say("pictures", { count: files.pictures.length });
  return [files[field]].flat().map((file) => file.name ?? file).join(", ");
}

export function showFiles() {
  for (const place of form.querySelectorAll("[data-held]")) {
    const field = place.dataset.held;
    place.replaceChildren();
    if (!files[field]) continue;
    const remove = element("button", { type: "button", className: "quiet", textContent: say("remove") });
    remove.dataset.remove = field;
    remove.ariaLabel = `${say("remove")} ${nameOf(field)}`;
    place.append(element("b", { textContent: nameOf(field) }), remove);
  }
  for (const choice of form.querySelectorAll("[data-from-file]")) {
    const field = choice.dataset.fromFile;
    choice.hidden = !files[field];
    (choice.querySelector("input") ?? choice).disabled = !files[field];
    if (files[field]) (choice.querySelector("b") ?? choice).textContent = nameOf(field);
  }
}

export function download(name, data, type) {
  const href = URL.createObjectURL(new Blob([data], { type }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
