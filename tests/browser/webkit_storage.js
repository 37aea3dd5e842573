// Makes a Chromium worker's IndexedDB fail as WebKit's does when its storage process ends: every
// connection is closed, and nobody is told.
() => {
  const open = new Set();
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    open.add(this);
    return transaction.apply(this, given);
  };
  self.webkit = {
    endProcess() {
      open.forEach((connection) => connection.close());
      const count = open.size;
      open.clear();
      return count;
    },
  };
}
