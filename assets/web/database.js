// Files in IndexedDB, for app/storage/backends/indexed_db.py. The stamps have a store of their own,
// so that listing them reads no game.

const STORES = ["copies", "stamps"];

const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Database {
  #name;
  #connection = null;

  constructor(name) {
    this.#name = name;
  }

  // Without making it. Firefox before 126 cannot list its databases.
  async exists() {
    try {
      const request = indexedDB.open(this.#name);
      request.onupgradeneeded = () => request.transaction.abort();
      (await answerTo(request)).close();
      return true;
    } catch {
      return false;
    }
  }

  async read(name) {
    const found = await this.#run("readonly", (copies) => copies.get(name));
    return found.result ?? [];
  }

  // All or nothing. A file with no copies is deleted.
  async write(files, stamp) {
    await this.#run("readwrite", (copies, stamps) => {
      for (const [name, content] of files) {
        if (content.length) {
          copies.put(content, name);
          stamps.put(stamp, name);
        } else {
          copies.delete(name);
          stamps.delete(name);
        }
      }
    });
  }

  // As JSON: crossing into Python once a name is far slower.
  async stamps(prefix) {
    const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
    const [names, values] = await this.#run("readonly", (_, stamps) => [stamps.getAllKeys(range), stamps.getAll(range)]);
    const stamps = values.result;
    return JSON.stringify(names.result.map((name, index) => [name, stamps[index]]));
  }

  async erase() {
    this.#close();
    const request = indexedDB.deleteDatabase(this.#name);
    // A frozen tab may still have it open. It goes when that tab does.
    await Promise.race([answerTo(request), new Promise((resolve) => (request.onblocked = resolve))]);
  }

  // Safari drops the connections of an app in the background, and says so only at their next use.
  async #run(mode, work) {
    try {
      return await this.#transact(mode, work);
    } catch {
      this.#close();
      return this.#transact(mode, work);
    }
  }

  async #transact(mode, work) {
    const connection = await (this.#connection ??= this.#connect());
    const transaction = connection.transaction(STORES, mode, { durability: "strict" });
    return new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error ?? new Error("The transaction was aborted"));
      try {
        const requests = work(...STORES.map((name) => transaction.objectStore(name)));
        transaction.oncomplete = () => resolve(requests);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    });
  }

  async #connect() {
    const request = indexedDB.open(this.#name, 1);
    request.onupgradeneeded = () => STORES.forEach((name) => request.result.createObjectStore(name));
    const connection = await answerTo(request);
    connection.onversionchange = () => connection.close();
    return connection;
  }

  #close() {
    this.#connection?.then((connection) => connection.close(), () => {});
    this.#connection = null;
  }
}
