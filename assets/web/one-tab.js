// Only one tab may run the app, because the storage has one writer.

const LOCK = "biriba";
// After a reload, the page before may take a moment to let go.
const PATIENCE_MS = 700;

const forever = () => new Promise(() => {});

// Resolves to whether this tab may run. `lost` is called if another takes over later.
export function claimTab(lost) {
  if (!navigator.locks) return Promise.resolve(true);
  return new Promise((resolve) => {
    let held = false;
    const hold = () => {
      held = true;
      resolve(true);
      return forever();
    };
    const wait = () => navigator.locks.request(LOCK, { signal: AbortSignal.timeout(PATIENCE_MS) }, hold);
    navigator.locks
      .request(LOCK, { ifAvailable: true }, (lock) => (lock ? hold() : wait()))
      // A browser that refuses locks refuses storage too, so then there is nothing to guard.
      .catch((error) => (held ? lost() : resolve(error.name === "SecurityError")));
  });
}

// The reload frees the lock again, and starts from the newest version and the newest data.
export function takeOver() {
  navigator.locks.request(LOCK, { steal: true }, () => location.reload());
}
