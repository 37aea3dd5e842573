// Keeps one entry in the browser's history for each step that Back can take in the app.
//
// The app pushes its whole address, such as /home/game/menu, after every move in either direction.
// Flutter would add an entry each time, so it is kept from the history altogether.

const push = history.pushState.bind(history);
const replace = history.replaceState.bind(history);

// Each entry holds its own depth. A pasted link has none, whatever its address says.
let depth = history.state?.depth ?? 0;
let wanted = null;
let travelling = false;
// Chrome's Back skips all of a page's entries once one is added after a Back with no tap between.
let mayAdd = true;

const address = (steps) => `#/${wanted.slice(0, steps + 1).join("/")}`;

function follow() {
  if (!wanted || travelling) return;
  const target = wanted.length - 1;
  if (depth > target) {
    travelling = true;
    return history.go(target - depth);
  }
  replace({ depth }, "", address(depth));
  while (mayAdd && depth < target) push({ depth: ++depth }, "", address(depth));
}

// Flet's page hears keys, and can tell this one from the echo of an address that it pushed itself.
function pressBack() {
  for (const type of ["keydown", "keyup"])
    document.body.dispatchEvent(new KeyboardEvent(type, { key: "BrowserBack", code: "BrowserBack", bubbles: true }));
}

function arrived(event) {
  event.stopImmediatePropagation();
  const before = depth;
  // An address that was typed in makes a new entry, which `follow` leaves again.
  depth = event.state?.depth ?? before + 1;
  const stepsBack = travelling ? 0 : before - depth;
  travelling = false;
  if (stepsBack <= 0) return follow();
  mayAdd = false;
  wanted = wanted?.slice(0, Math.max(1, wanted.length - stepsBack));
  for (let step = 0; step < stepsBack; step++) pressBack();
}

function touched(event) {
  if (mayAdd || !event.isTrusted) return;
  mayAdd = true;
  follow();
}

// Call it before Flutter starts.
export function mirrorHistory() {
  replace({ depth }, "", location.pathname + location.search);
  history.replaceState = () => {};
  history.pushState = (_state, _title, url) => {
    wanted = new URL(url, location.href).hash.split("/").slice(1);
    if (!wanted.length) wanted = null;
    follow();
  };
  addEventListener("popstate", arrived, true);
  for (const type of ["pointerup", "keydown"]) addEventListener(type, touched, true);
}
