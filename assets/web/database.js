// Files in IndexedDB, for app/storage/backends/indexed_db.py. The stamps have a store of their own,
// so that listing them reads no game.

import "./idb.js";

const STORES = ["copies", "stamps"];

// The browser's own DOMException has no stack. Pyodide does not take that for an error, and would wait for ever.
const failAsError = ({ name, message }) => Promise.reject(Object.assign(new Error(message), { name }));

export class Database {
  #name;
  #connection = null;
  // Files that there was no room for yet. They can be read, and go in with the next write.
  #waiting = new Map();

  constructor(name) {
    this.#name = name;
  }

  async read(name) {
    return this.#waiting.get(name) ?? (await this.#run("readonly", (copies) => [copies.get(name)]))[0] ?? [];
  }

  // All or nothing. A file with no copies is deleted.
  async write(files) {
    const stamp = Math.random().toString(36).slice(2);
    await this.#run("readwrite", (copies, stamps) =>
      [...this.#waiting, ...files].flatMap(([name, content]) =>
        content.length ? [copies.put(content, name), stamps.put(stamp, name)] : [copies.delete(name), stamps.delete(name)],
      ),
    );
    this.#waiting.clear();
    return stamp;
  }

  // Those that are not there yet, in one write. Resolves to their names and stamps, as JSON.
  async create(files) {
    const found = await this.#run("readonly", (_, stamps) => files.map(([name]) => stamps.get(name)));
    const fresh = files.filter(([name], index) => found[index] === undefined && !this.#waiting.has(name));
    const stamp = await this.write(fresh.map(([name, data]) => [name, [data, data]]));
    return JSON.stringify(fresh.map(([name]) => [name, stamp]));
  }

  // Resolves to whether they are stored yet.
  adopt(files) {
    this.#waiting = new Map([...this.#waiting, ...files]);
    return this.write([]).then(() => true, () => false);
  }

  // As JSON: crossing into Python once a name is far slower.
  async stamps(prefix) {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [names, found] = await this.#run("readonly", (_, stamps) => [stamps.getAllKeys(range), stamps.getAll(range)]);
    const waiting = [...this.#waiting.keys()].filter((name) => name.startsWith(prefix)).map((name) => [name, "waiting"]);
    return JSON.stringify([...names.map((name, index) => [name, found[index]]), ...waiting]);
  }

  // Safari drops the connections of an app in the background, and says so only at their next use.
  async #run(mode, ask) {
    try {
      return await this.#transact(mode, ask);
    } catch {
      this.#connection?.then((connection) => connection.close(), () => {});
      this.#connection = null;
      return this.#transact(mode, ask).catch(failAsError);
    }
  }

  async #transact(mode, ask) {
    const connection = await (this.#connection ??= idb.openDB(this.#name, 1, {
      upgrade: (made) => STORES.forEach((name) => made.createObjectStore(name)),
      blocking: (_from, _to, event) => event.target.close(),
    }));
    // Without "strict", a write is reported as done before it is on the disk.
    const transaction = connection.transaction(STORES, mode, { durability: "strict" });
    let answers;
    try {
      answers = ask(...STORES.map((name) => transaction.objectStore(name)));
    } catch (error) {
      transaction.abort(); // What was asked before the error would otherwise be stored.
      throw error;
    }
    transaction.commit();
    return (await Promise.all([transaction.done, ...answers])).slice(1);
  }
}

// For app/platform/site_storage.py, in the one tab that may write.
export function openStorage(name) {
  const database = new Database(name);
  async function move() {
    await (await navigator.storage.getDirectory()).getDirectoryHandle(name); // Rejects where there is nothing to move.
    await (await import("./old-files.js")).moveOldFiles(name, database);
  }
  return {
    database,
    opened: database.stamps("settings").then(() => true, () => false),
    // Twice, since iOS may have ended the storage's process meanwhile. What is still left waits for the next start.
    moved: move().catch((error) => error.name === "NotFoundError" || move()).catch(() => {}),
  };
}
