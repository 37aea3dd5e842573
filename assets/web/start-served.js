// The page's start when Python runs on a server.

import * as loading from "./loading.js";
import { listenForCamera, switchCameraOff } from "./served-camera.js";
import { startView } from "./view.js";

const RETRY_MS = 1500;
let connected = false;
let wasConnected = false;
let asking = false;

// Flet keeps showing the last screen when its connection drops, and taps would go nowhere.
// So the page is covered until the server is back.
async function waitForServer() {
  if (asking) return;
  asking = true;
  loading.cover("disconnected");
  while (!connected) {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    const answer = await fetch(".", { method: "HEAD", cache: "no-store" }).catch(() => null);
    if (connected) break;
    if (answer?.status === 404) return loading.offer("linkEnded", "retry", () => location.reload());
    // Flet's own retries grow up to a minute apart.
    if (answer?.ok && wasConnected) return location.reload();
  }
  asking = false;
}

self.WebSocket = class extends WebSocket {
  constructor(...all) {
    super(...all);
    const arrived = () => {
      connected = wasConnected = true;
      if (asking) loading.hide();
    };
    this.addEventListener("message", arrived, { once: true });
    this.addEventListener("close", () => {
      connected = false;
      switchCameraOff();
      waitForServer();
    });
  }
};

listenForCamera();
document.getElementById("progress").removeAttribute("value");
startView({ pyodide: false }).then(() => asking || loading.hide(), loading.showFailure);
