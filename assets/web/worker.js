// Runs main.py in Pyodide. Byte arrays to and from the page are Flet's; objects are our own.

import { Database } from "./database.js";
import { writeGlance } from "./glance.js";
import { loadPyodide } from "./pyodide/pyodide.mjs";

const HOME = "/home/pyodide";
const BLOCK = 512;

// Flet's Python side hangs `start_connection` and `send` on this.
const flet = { documentUrl: new URL(".", location).href };
const facts = {};
const database = new Database("biriba");

const photoLink = () => import("./photo-link.js");

// What app/platform/site.py and site_photos.py see of the page.
self.biribaPage = {
  facts: () => JSON.stringify(facts),
  changed: () => {},
  signal: (signal, detail) => postMessage({ signal, detail }),
  writeGlance,
  database,
  // Asked now, so that the answer is there by the time that Python is.
  hasDatabase: database.exists(),
  photoLink,
  // For what nobody waits for. If the reader is broken, the next photo says so.
  tellPhotoLink: (name, ...given) => void photoLink().then((link) => link[name](...given)).catch(() => {}),
};

onmessage = ({ data }) => {
  if (data instanceof Uint8Array) return flet.send(data);
  Object.assign(facts, data);
  biribaPage.changed();
};

// Python's own tarfile would take longer to import than this takes to run.
function unpack(FS, tar) {
  const decoder = new TextDecoder();
  const field = (start, length) => decoder.decode(tar.subarray(start, start + length)).split("\0")[0];
  for (let at = 0; tar[at]; ) {
    const path = `${HOME}/${field(at + 345, 155)}/${field(at, 100)}`;
    const size = parseInt(field(at + 124, 12), 8);
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, tar.subarray(at + BLOCK, at + BLOCK + size), { canOwn: true });
    at += BLOCK * (1 + Math.ceil(size / BLOCK));
  }
}

async function fetchGzipped(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  const unzipped = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(unzipped).arrayBuffer());
}

// Pyodide only logs a runtime that does not load, and then waits for ever.
function failOnWasmErrors(fail) {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch((error) => {
    fail(error);
    throw error;
  });
}

async function start() {
  const [pyodide, tar] = await Promise.all([loadPyodide(), fetchGzipped("app.bin")]);
  pyodide._api.on_fatal = fail; // Otherwise it is only logged.
  biribaPage.signal("booted");
  unpack(pyodide.FS, tar);
  pyodide.registerJsModule("flet_js", flet);
  await pyodide.runPythonAsync(`import sys; sys.path.insert(0, "${HOME}"); import boot; boot.start()`);
  await flet.start_connection((packet) => {
    const bytes = packet.toJs();
    postMessage(bytes, [bytes.buffer]);
  });
  biribaPage.signal("imported");
}

const fail = (error) => biribaPage.signal("failed", String(error));
failOnWasmErrors(fail);
start().catch(fail);
