// The page's start when Python runs on a server.

import * as loading from "./loading.js";
import { startView } from "./view.js";

document.getElementById("progress").removeAttribute("value");
startView({ pyodide: false }).then(loading.hide, loading.showFailure);
