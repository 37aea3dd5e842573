// In Python's worker: what app/platform/site_photos.py calls.

import { call } from "./calls.js";

// The line to the reader's worker, while there is one, and what ends the calls that wait on it.
let reader = null;

function startReader() {
  let stop;
  const stopped = new Promise((_, reject) => (stop = () => reject(new Error("The reader was stopped"))));
  stopped.catch(() => {});
  return { line: call(self, "startReader"), stopped, stop };
}

async function ask(name, ...given) {
  const asked = (reader ??= startReader());
  try {
    return await Promise.race([asked.line.then((line) => call(line, name, given)), asked.stopped]);
  } catch (error) {
    // A runtime that has failed once stays broken, so the next photo gets a new one.
    if (!["NotAPicture", "TooLarge"].includes(error.name) && reader === asked) rest();
    throw error;
  }
}

export function rest() {
  if (!reader) return;
  reader.stop();
  reader = null;
  call(self, "stopReader");
}

export const fetchReader = (showProgress) => call(self, "fetchReader", [], showProgress);
export const shoot = () => call(self, "shoot");
export const warmUp = () => ask("warmUp");
export const open = (source, longestSide) => ask("open", source, longestSide);
export const openLargeJpeg = (...given) => ask("openLargeJpeg", ...given);
export const run = (picture, model, given) => ask("run", picture, model, given);
export const preview = (picture, longestSide) => ask("preview", picture, longestSide);
export const codes = (picture) => ask("codes", picture);
export const close = (picture) => reader && ask("close", picture);
