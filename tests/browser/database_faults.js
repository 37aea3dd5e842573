// Faults for a worker's storage, put in under our code, in the browser's own classes.
() => {
  const fault = (self.fault = { putsLeft: -1, unreadable: "", keepsOldFiles: false, durabilities: new Set() });
  const wrap = (type, name, around) => {
    const real = type.prototype[name];
    type.prototype[name] = function (...given) {
      return around(this, () => real.apply(this, given));
    };
  };
  // After `putsLeft` more, the disk is full.
  wrap(IDBObjectStore, "put", (store, put) => {
    fault.durabilities.add(store.transaction.durability);
    if (fault.putsLeft === 0) throw new DOMException("No room", "QuotaExceededError");
    fault.putsLeft--;
    return put();
  });
  wrap(FileSystemFileHandle, "getFile", async (file, read) => {
    if (file.name === fault.unreadable) throw new DOMException("Connection is lost", "UnknownError");
    return read();
  });
  wrap(FileSystemDirectoryHandle, "removeEntry", (_, remove) => {
    if (fault.keepsOldFiles) return Promise.reject(new DOMException("", "NoModificationAllowedError"));
    return (fault.removal = remove());
  });
}
