// The live camera. Flet's own mirrors every picture that is not from a phone's rear camera, and no card
// can be read then. This one is a plain video, laid over the box that the app leaves empty for it.

// The reader works on 2048 pixels across. A camera gives the nearest size that it has.
const WANTED = { facingMode: { ideal: "environment" }, width: { ideal: 2560 }, height: { ideal: 1920 } };
const PATIENCE_MS = 4000;

const video = Object.assign(document.createElement("video"), { id: "camera", muted: true, playsInline: true });
video.ariaHidden = "true";

let wish = { isOn: false, isCovered: false, box: null };
let report = () => {};
let state = "starting";
let stream = null;
let isStarting = false;

const isWanted = () => wish.isOn && !document.hidden;

function become(newState) {
  state = newState;
  video.hidden = state !== "live" || wish.isCovered || !wish.box;
  report(state);
}

function release(newState) {
  stream?.getTracks().forEach((track) => track.stop());
  stream = video.srcObject = null;
  video.remove();
  become(newState);
}

async function isGranted() {
  const permission = await navigator.permissions?.query({ name: "camera" }).catch(() => null);
  return permission?.state === "granted";
}

async function start() {
  // Whoever said no is not asked again at every step.
  if (state === "refused" && !(await isGranted())) return;
  let wasOpened = false;
  try {
    stream = await navigator.mediaDevices.getUserMedia({ video: WANTED });
    wasOpened = true;
    // The step may have been left while the browser was asking.
    if (!isWanted()) return release("starting");
    stream.getVideoTracks()[0].onended = () => release("unavailable");
    video.srcObject = stream;
    video.hidden = false;
    document.getElementById("app").append(video);
    await video.play();
    become("live");
  } catch (error) {
    if (wasOpened && !stream) return; // It was released while its first frame was on the way.
    release(error.name === "NotAllowedError" ? "refused" : "unavailable");
  }
}

async function follow() {
  for (const [edge, pixels] of Object.entries(wish.box ?? {})) video.style[edge] = `${pixels}px`;
  if (!isWanted()) return stream && release("starting");
  if (stream) return isStarting || become(state);
  if (isStarting) return;
  isStarting = true;
  await start();
  isStarting = false;
  // It was switched off and on again meanwhile.
  if (state === "starting" && isWanted()) follow();
}

document.addEventListener("visibilitychange", follow);

// `tell` gets the state: starting, live, refused or unavailable.
export function setCamera(newWish, tell) {
  [wish, report] = [newWish, tell];
  follow();
}

// A tap that comes while the camera is starting is not lost.
export async function shoot() {
  for (let waited = 0; state === "starting" && waited < PATIENCE_MS; waited += 50)
    await new Promise((resolve) => setTimeout(resolve, 50));
  if (state !== "live") throw new Error("The camera is not on");
  return createImageBitmap(video);
}
