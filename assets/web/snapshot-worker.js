// Makes the snapshot of snapshot.js, and says when it has finished or failed.

import { takeSnapshot } from "./runtime.js";
import { keepSnapshot } from "./snapshot.js";

takeSnapshot()
  .then(keepSnapshot)
  .catch((error) => console.warn("Python will start without a snapshot:", error))
  .finally(() => postMessage("done"));
