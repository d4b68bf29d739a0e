// Runs our own Python beside the page, so that typing never waits for it.
import { scaled } from "./photos.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";

/**
 * @import { FromWorker, ToWorker } from "./protocol"
 * @typedef {{ answer(question: string, sent: string): Promise<string> }} Maker
 */

/**
 * Python cannot wait for a promise in the middle of reading a list, and a worker may block.
 * @param {string} path
 */
function fetchNow(path) {
  const request = new XMLHttpRequest();
  request.open("GET", path, false);
  request.send();
  if (request.status !== 200) throw new Error(`${path}: ${request.status}`);
  return request.responseText;
}

async function fetchLibraries() {
  const unzipped = (await fetch("libraries.data")).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

/**
 * @param {number[]} photoSizes
 * @returns {Promise<Maker>}
 */
async function start(photoSizes) {
  const [pyodide, libraries] = await Promise.all([
    loadPyodide({ env: { PYTHONPATH: "/libraries" } }),
    fetchLibraries(),
  ]);
  pyodide.unpackArchive(libraries, "zip", { extractDir: "/libraries" });
  // Starting makes many objects and little garbage.
  pyodide.runPython("import gc, importlib; gc.set_threshold(100_000); importlib.invalidate_caches()");
  /**
   * @param {{ toJs(): Uint8Array<ArrayBuffer> }} bytes
   * @param {string} frame
   */
  async function scale(bytes, frame) {
    const photo = new Blob([bytes.toJs()]);
    return await scaled(photo, photoSizes, JSON.parse(frame)).catch(() => []);
  }
  return pyodide.pyimport("gofish_print.web.maker.in_browser").Maker(scale, fetchNow);
}

/** @type {Promise<Maker> | undefined} */
let maker;

/**
 * @param {ToWorker} message
 * @returns {Promise<FromWorker>}
 */
async function replyTo({ question, sent, photoSizes }) {
  maker ??= start(photoSizes);
  try {
    return { answer: await (await maker).answer(question, sent) };
  } catch (error) {
    return { failure: String(error) };
  }
}

addEventListener("message", async ({ data, ports: [port] }) => port.postMessage(await replyTo(data)));
