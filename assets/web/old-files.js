// Releases of formats 1 and 2 kept their files in the browser's private file system (OPFS). This reads them
// into the database. They are deleted only once all are stored, and never changed.
//
// A file was two slots, a/NAME and b/NAME. A slot is a mark of 4 bytes, a CRC-32 of all that follows it, a
// counter of 8 bytes, a length of 4, and the data.

// The names that have been moved. It is stored with them in one transaction, so none is ever moved twice.
const MOVED = "moved";
// For a name that the database has too. app/files/backup/moving.py merges what is there.
const EARLIER = "earlier/";
const GLANCE = "biriba-glance.json";
const DATA_START = 20;
const AT_ONCE = 32;

const CRC = Int32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});
const crc32 = (bytes) => ~bytes.reduce((crc, byte) => CRC[(crc ^ byte) & 255] ^ (crc >>> 8), -1);

// The counter is 0 unless the slot holds a sound copy.
function slotOf(raw) {
  const slot = { raw, mark: String.fromCharCode(...raw.subarray(0, 4)), counter: 0, data: new Uint8Array() };
  if (slot.mark !== "BRBw" || raw.length < DATA_START) return slot;
  const head = new DataView(raw.buffer);
  const end = DATA_START + head.getUint32(16, true);
  if (crc32(raw.subarray(8, end)) !== head.getInt32(4, true)) return slot;
  return { ...slot, counter: Number(head.getBigUint64(8, true)), data: raw.slice(DATA_START, end) };
}

// The damaged slots, then the sound ones from the newest.
function filled(slots) {
  // A kill while a file's slots were being made leaves the last one without its mark.
  const marked = slots.filter(({ mark }) => !"BRB".startsWith(mark));
  if (marked.length === slots.length - 1 && marked.every(({ mark }) => mark === "BRBn")) return [];
  const used = slots.filter(({ mark }) => !["BRBn", "BRBv", "BRB"].includes(mark));
  return used.sort((one, other) => (one.counter && other.counter ? other.counter - one.counter : one.counter - other.counter));
}

async function* filesIn(folder, prefix = "") {
  for await (const [name, entry] of folder) {
    if (entry.kind === "file") yield [prefix + name, entry];
    else yield* filesIn(entry, `${prefix}${name}/`);
  }
}

// Each file's slots, by its name. The index and the log of changes mean nothing to the database.
async function listed(folder) {
  const files = new Map();
  for await (const [path, entry] of filesIn(folder)) {
    const name = path.replace(/^[ab]\//, "");
    if (name !== "index" && name !== "changes") files.set(name, [...(files.get(name) ?? []), entry]);
  }
  return files;
}

// What the database is to hold for one file: its copies, and the bytes of any damaged slot.
async function converted(name, entries, isTaken) {
  const contents = await Promise.all(entries.map(async (entry) => new Uint8Array(await (await entry.getFile()).arrayBuffer())));
  if (name.startsWith("damaged/")) return [[name, contents]];
  const slots = filled(contents.map(slotOf));
  const damaged = slots.filter((slot) => !slot.counter).map((slot) => slot.raw);
  return [
    [isTaken ? EARLIER + name : name, slots.map((slot) => slot.data)],
    [`damaged/${name.replace("/", "-")}-slots`, damaged],
  ].filter(([, copies]) => copies.length);
}

// Rejects if a file could not be read. The others are moved all the same, and the next call tries that one again.
export async function moveOldFiles(folderName, database) {
  const root = await navigator.storage.getDirectory();
  const [list] = await database.read(MOVED);
  const moved = new Set(list ? JSON.parse(new TextDecoder().decode(list)) : []);
  const taken = new Map(JSON.parse(await database.stamps("")));
  const left = [...(await listed(await root.getDirectoryHandle(folderName)))].filter(([name]) => !moved.has(name));

  const files = [];
  const failures = [];
  const queue = left.values();
  async function lane() {
    for (const [name, entries] of queue) {
      try {
        files.push(...(await converted(name, entries, taken.has(name))));
        moved.add(name);
      } catch (error) {
        failures.push(error);
      }
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, lane));

  const isStored = await database.adopt([...files, [MOVED, [new TextEncoder().encode(JSON.stringify([...moved]))]]]);
  if (failures.length) throw failures[0];
  if (!isStored) return;
  // Nothing waits for this. What stays behind, as when the last release's worker still has it open, goes at the next start.
  for (const name of [GLANCE, folderName]) root.removeEntry(name, { recursive: true }).catch(() => {});
}
