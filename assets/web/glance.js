// The score that the loading screen shows. It is in OPFS because a killed browser forgets the last
// few seconds of localStorage.

const FILE = "biriba-glance.json";

// Rejects if there is none, or if it was cut short.
export async function readGlance() {
  const root = await navigator.storage.getDirectory();
  const file = await (await root.getFileHandle(FILE)).getFile();
  return JSON.parse(await file.text());
}

// For workers only, and one call at a time.
export async function writeGlance(text) {
  const root = await navigator.storage.getDirectory();
  const handle = await (await root.getFileHandle(FILE, { create: true })).createSyncAccessHandle();
  try {
    // Emptied first: on a full disk, no score is better than an old one.
    handle.truncate(0);
    handle.write(new TextEncoder().encode(text), { at: 0 });
    handle.flush();
  } finally {
    handle.close();
  }
}
