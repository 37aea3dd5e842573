// A browser opens its share sheet only within seconds of a tap, and a long history takes longer than
// that to write. The page then asks for another tap.

import { words } from "./loading.js";

function tapped() {
  const dialog = document.createElement("dialog");
  const part = (tag, textContent, more) => Object.assign(document.createElement(tag), { textContent }, more);
  const button = (label, answer) => part("button", words()[label], { onclick: () => dialog.close(answer) });
  dialog.append(part("p", words().fileReady), button("goOn", "yes"), button("cancel", ""));
  dialog.setAttribute("aria-label", words().fileReady);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}

export function shareAfterATap() {
  const share = navigator.share?.bind(navigator);
  if (!share) return;
  navigator.share = async (data) => {
    const isTooLate = navigator.userActivation?.isActive === false;
    if (isTooLate && !(await tapped())) throw new DOMException("Share canceled", "AbortError");
    return share(data);
  };
}
