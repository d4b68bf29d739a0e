// Runs our own Python beside the page, so that typing never waits for it.
import { scaled } from "./photos.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";

/**
 * @import { FromWorker, ToWorker } from "./questions"
 * @typedef {{ answer(question: string, lang: string, sent: string): Promise<string> }} Maker
 */

let hasLoadedAll = true;

/**
 * Fetches a file's bytes synchronously.
 * Python cannot wait for a promise in the middle of reading a list, and a worker may block.
 * @param {string} path
 */
function fetchNow(path) {
  const request = new XMLHttpRequest();
  hasLoadedAll = false;
  request.open("GET", path, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${path}: ${request.status}`);
  hasLoadedAll = true;
  return request.response;
}

async function fetchLibraries() {
  const unzipped = (await fetch("libraries.data")).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

/**
 * Writes the libraries to Python's files. The first line gives the size of each file that follows.
 * @param {Uint8Array} packed
 * @param {{ mkdirTree(path: string): void, writeFile(path: string, data: Uint8Array): void }} files
 */
function unpack(packed, files) {
  let start = packed.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(packed.subarray(0, start)));
  for (const [name, size] of Object.entries(sizes)) {
    const path = `/libraries/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, packed.subarray(start, start + size));
    start += size;
  }
}

/**
 * A promise that rejects if Pyodide's .wasm file is missing or damaged. Pyodide only logs that, and waits for ever.
 * @type {Promise<never>}
 */
const wasmFailure = new Promise((_, reject) => {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => {
    const made = instantiate(...given);
    made.catch(reject);
    return made;
  };
});

/**
 * Scales a photo for Python. Returns no URIs if the browser cannot read it.
 * @param {{ toJs(): Uint8Array<ArrayBuffer> }} bytes
 * @param {string} how
 */
async function scale(bytes, how) {
  const { sizes, frame } = JSON.parse(how);
  return await scaled(new Blob([bytes.toJs()]), sizes, frame).catch(() => []);
}

/** @returns {Promise<Maker>} */
async function start() {
  const [pyodide, libraries] = await Promise.all([
    Promise.race([loadPyodide({ env: { PYTHONPATH: "/libraries" } }), wasmFailure]),
    fetchLibraries(),
  ]);
  unpack(libraries, pyodide.FS);
  // Starting makes many objects and little garbage.
  pyodide.runPython("import gc, importlib; gc.set_threshold(100_000); importlib.invalidate_caches()");
  return pyodide.pyimport("gofish_print.maker.in_browser").Maker(scale, fetchNow);
}

const maker = start();
maker.catch(() => {
  hasLoadedAll = false;
});

/**
 * @param {ToWorker} message
 * @returns {Promise<FromWorker>}
 */
async function replyTo({ question, lang, sent }) {
  try {
    return { answer: await (await maker).answer(question, lang, sent) };
  } catch (error) {
    console.error(error);
    return { failure: hasLoadedAll ? "no_answer" : "not_loaded" };
  }
}

addEventListener("message", async ({ data, ports: [port] }) => port.postMessage(await replyTo(data)));
