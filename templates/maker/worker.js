// Runs our own Python beside the page, so that typing never waits for it.
import { scaled } from "./photos.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";

// Python cannot wait for a promise in the middle of reading a list, and a worker may block.
function fetchNow(path) {
  const request = new XMLHttpRequest();
  request.open("GET", path, false);
  request.send();
  if (request.status !== 200) throw new Error(`${path}: ${request.status}`);
  return request.responseText;
}

async function fetchLibraries() {
  const unzipped = (await fetch("libraries.data")).body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

async function start(photoSizes) {
  const [pyodide, libraries] = await Promise.all([loadPyodide({ env: { PYTHONPATH: "/libraries" } }), fetchLibraries()]);
  pyodide.unpackArchive(libraries, "zip", { extractDir: "/libraries" });
  // Starting makes many objects and little garbage.
  pyodide.runPython("import gc, importlib; gc.set_threshold(100_000); importlib.invalidate_caches()");
  async function scale(bytes, frame) {
    const photo = new Blob([bytes.toJs()]);
    return await scaled(photo, photoSizes, JSON.parse(frame)).catch(() => []);
  }
  return pyodide.pyimport("gofish_print.web.maker.in_browser").Maker(scale, fetchNow);
}

let maker;

addEventListener("message", async ({ data, ports: [reply] }) => {
  maker ??= start(data.photoSizes);
  try {
    reply.postMessage({ answer: await (await maker).answer(data.question, data.sent) });
  } catch (error) {
    reply.postMessage({ failure: String(error) });
  }
});
