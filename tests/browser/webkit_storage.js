// Makes a Chromium worker's storage fail as WebKit's does, by WebFileSystemStorageConnection.cpp and
// FileSystemStorageError.h. When its process ends, open files are closed, every older folder and file
// answers "Connection is lost", and only `getDirectory` gives a living one. IndexedDB is closed too.
() => {
  let life = 0;
  let writesLeft = 0;
  const bornIn = new WeakMap();
  const open = new Set();
  const born = (handle) => (handle && bornIn.set(handle, life), handle);
  const isDead = (handle) => (bornIn.get(handle) ?? 0) !== life;
  const lost = () => new DOMException("Connection is lost", "UnknownError");
  const wrap = (type, name, around) => {
    const real = type.prototype[name];
    type.prototype[name] = function (...given) {
      return around(this, () => real.apply(this, given));
    };
  };
  const endProcess = () => {
    life++;
    open.forEach((one) => one.close());
    open.clear();
  };
  self.webkit = {
    namesErrors: false,
    endProcessAfter: (writes) => (writesLeft = writes) || endProcess(),
    writesLeft: () => writesLeft,
  };

  wrap(StorageManager, "getDirectory", async (_, run) => born(await run()));
  for (const name of ["getDirectoryHandle", "getFileHandle", "removeEntry"]) {
    wrap(FileSystemDirectoryHandle, name, async (folder, run) => {
      if (isDead(folder)) throw lost();
      return born(await run());
    });
  }
  wrap(FileSystemDirectoryHandle, "keys", async function* (folder, run) {
    if (isDead(folder)) throw lost();
    yield* run();
  });
  wrap(FileSystemFileHandle, "createSyncAccessHandle", async (file, run) => {
    if (isDead(file)) throw lost();
    const access = await run().catch((error) => {
      const isBusy = error.name === "NoModificationAllowedError";
      throw isBusy && webkit.namesErrors ? new DOMException("", "InvalidStateError") : error;
    });
    open.add(access);
    return born(access);
  });
  for (const name of ["getSize", "read", "write", "truncate", "flush"]) {
    wrap(FileSystemSyncAccessHandle, name, (access, run) => {
      if (name === "write" && writesLeft && !--writesLeft) endProcess();
      if (isDead(access)) throw new DOMException("AccessHandle is closed", "InvalidStateError");
      return run();
    });
  }
  wrap(IDBDatabase, "transaction", (connection, run) => (open.add(connection), run()));
}
