// What only the page can do for a photo. It is loaded when the first one is wanted.

import { shoot } from "./camera.js";
import { expose, transfer } from "./comlink.js";
import { fetchReader } from "./offline.js";

export { setCamera } from "./camera.js";

let reader = null;

// `line` leads straight to Python's worker, since Flutter keeps this thread busy.
function startReader(line) {
  stopReader();
  const worker = (reader = new Worker("reader-worker.js", { type: "module" }));
  worker.postMessage(null, [line]);
  return new Promise((resolve, reject) => {
    worker.onmessage = () => resolve();
    worker.onerror = (event) => reject(new Error(event.message ?? "reader-worker.js did not load"));
  });
}

function stopReader() {
  reader?.terminate();
  reader = null;
}

async function takeFrame() {
  const frame = await shoot();
  return transfer(frame, [frame]);
}

export const answerOn = (line) => expose({ startReader, stopReader, fetchReader, takeFrame }, line);
