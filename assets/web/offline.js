// The page's side of the service worker: the first download, updates, and the card reader's files.

import { call } from "./calls.js";

let registering = Promise.resolve(null);

function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined; // Reading it throws where site data is blocked.
  }
}

function reaches(worker, ...states) {
  return new Promise((resolve) => {
    const check = () => states.includes(worker.state) && resolve(worker.state);
    worker.addEventListener("statechange", check);
    check();
  });
}

// Resolves when the files can be loaded: from the cache, or failing that from the network.
export async function install(canvasKitVariant, showProgress) {
  const container = workers();
  if (!container) return;
  registering = container
    .register(`sw.js?canvaskit=${canvasKitVariant}`)
    .catch(() => container.getRegistration())
    .catch(() => null);
  if (container.controller) return;

  const registration = await registering;
  // With an active worker and no controller, the user has asked to bypass the cache.
  const first = registration && !registration.active && (registration.installing ?? registration.waiting);
  if (!first) return;
  showProgress(0);
  container.onmessage = ({ data }) => showProgress(data.downloaded);
  await reaches(first, "activated", "redundant");
  container.onmessage = null;
}

export async function watchForUpdate(announce) {
  const registration = await registering;
  if (!registration) return;
  const follow = async (worker) => {
    const isUpdate = worker && registration.active;
    if (isUpdate && (await reaches(worker, "installed", "redundant")) === "installed") announce();
  };
  follow(registration.waiting);
  follow(registration.installing);
  registration.addEventListener("updatefound", () => follow(registration.installing));

  // An installed app may stay open for weeks. Offline, the check fails, and that is fine.
  const check = () => document.hidden || registration.update().catch(() => {});
  check();
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
}

// Where there is no service worker nothing can be kept, and the reader loads from the network when used.
async function askWorker(name, showProgress) {
  const worker = workers()?.controller ?? (await registering)?.active;
  return worker ? call(worker, name, [], showProgress) : 0;
}

export const readerBytesToFetch = () => askWorker("readerBytes");
export const fetchReader = (showProgress) => askWorker("fetchReader", showProgress);

// Reloads, into the waiting version if there is one.
export async function applyUpdate() {
  const waiting = (await registering)?.waiting;
  if (waiting) {
    waiting.postMessage("activate");
    await reaches(waiting, "activated", "redundant");
  }
  location.reload();
}
