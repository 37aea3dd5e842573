// What only the page can do for a photo. It is loaded when the first one is wanted.

export { setCamera, shoot } from "./camera.js";
export { fetchReader } from "./offline.js";

let reader = null;

// Returns a line straight to the reader, since Flutter keeps this thread busy.
export function startReader() {
  stopReader();
  const worker = (reader = new Worker("reader-worker.js", { type: "module" }));
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(null, [port1]);
  return new Promise((resolve, reject) => {
    worker.onmessage = () => resolve(port2);
    worker.onerror = (event) => reject(new Error(event.message ?? "reader-worker.js did not load"));
  });
}

export function stopReader() {
  reader?.terminate();
  reader = null;
}
