// The page's start when Python runs on a server.

import { catchUp, holdBack } from "./history.js";
import { cover, sayDropped, uncover } from "./line-cover.js";
import { askServer, Line } from "./line.js";
import * as loading from "./loading.js";
import { listenForCamera, switchCameraOff } from "./served-camera.js";
import { startView } from "./view.js";

const RETRY_MS = 1000;

function show(state) {
  holdBack(state !== "open");
  if (state === "open") return uncover();
  // The server no longer has this page's screen. A new one starts from what is stored.
  if (state === "afresh") return location.reload();
  switchCameraOff();
  cover(state);
}

function dropped() {
  sayDropped();
  // It may have been a Back, which the browser has already taken.
  catchUp();
}

// A file also fails to arrive when the link has ended or the network has gone, and then that is the news.
async function explain(error) {
  let state = await askServer();
  if (state === "open") return loading.showFailure(error);
  cover(state);
  while (state !== "ended") {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    const answer = await askServer();
    if (answer === "open") return location.reload();
    if (answer !== state && answer !== "away") cover((state = answer));
  }
}

self.WebSocket = class extends Line {
  constructor(url) {
    super(url, show, dropped);
  }
};

document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href: "line-cover.css" }));
listenForCamera();
document.getElementById("progress").removeAttribute("value");
startView({ pyodide: false }).then(loading.hide, explain);
