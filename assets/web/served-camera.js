// The other end of app/platform/served_camera.py, which speaks by storing a preference.

import { setCamera, shoot } from "./camera.js";

const KEY = "biriba.camera";

let state = "starting";
// The state that Python knows, and where it waits to hear of another.
let waiting = null;

const send = (address, body) => fetch(address, { method: "PUT", body }).catch(() => {});

function report(newState) {
  state = newState;
  if (!waiting || waiting.known === state) return;
  send(waiting.stateTo, state);
  waiting = null;
}

async function frameAsJpeg() {
  const frame = await shoot();
  const canvas = Object.assign(document.createElement("canvas"), { width: frame.width, height: frame.height });
  canvas.getContext("2d").drawImage(frame, 0, 0);
  frame.close();
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.95));
}

async function heard(message) {
  if (message.wish) {
    waiting = null;
    setCamera(message.wish, report);
  } else if (message.stateTo) {
    waiting = message;
    report(state);
  } else {
    send(message.frameTo, await frameAsJpeg().catch(() => ""));
  }
}

export function listenForCamera() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    // Flutter adds a prefix to the key, and encodes the text once more.
    if (key.endsWith(KEY)) heard(JSON.parse(JSON.parse(value)));
    else setItem.call(this, key, value);
  };
}

export const switchCameraOff = () => setCamera({ isOn: false }, report);
