// Takes in the files that are dropped or picked, and shows those that are held.
import { FROM_A_FILE, files, form, settings } from "./kit.js";
import { element, say } from "./messages.js";
import { dataUri, scaled } from "./photos.js";
import { ask } from "./python.js";

const PHOTO = /\.(png|jpe?g|gif|webp|avif|heic)$/i;

// As a kit holds it. It is read now, so that a file that changes later can be picked again.
async function held(file) {
  const uri = PHOTO.test(file.name) ? await smallPhoto(file) : await dataUri(file);
  return { name: file.name, base64: uri.split("base64,")[1] ?? "" };
}

// One that the browser cannot open goes to Python as it is, which says what to do.
function smallPhoto(file) {
  return scaled(file, settings.photoSizes.slice(0, 1)).then(([uri]) => uri, () => dataUri(file));
}

// Gives the file and the field that it is for, or else `errors`.
export async function identified(file) {
  if (file.size > settings.mostBytes) return { errors: [{ text: say("too_large", { name: file.name }) }] };
  const found = { file: await held(file) };
  if (PHOTO.test(file.name) || /\.svg$/i.test(file.name)) return { ...found, field: "pictures" };
  if (/\.[ot]tf$/i.test(file.name)) return { ...found, field: "font" };
  if (!/\.(ya?ml|json)$/i.test(file.name)) return { ...found, field: "deck" };
  return { ...found, ...(await ask("identify", JSON.stringify(found.file))) };
}

export function hold(field, file) {
  if (field === "pictures") files.pictures = [...(files.pictures ?? []).filter((other) => other.name !== file.name), file];
  else files[field] = field === "variants" ? [file] : file;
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
