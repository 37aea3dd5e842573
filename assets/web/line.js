// What Flet takes for its WebSocket. It never closes: real ones come and go beneath it, and whatever did
// not arrive is sent again. The other end is app/platform/web/line.py, which describes the frames.

const RealSocket = WebSocket;
const TICK_MS = 250;
const ASK_EVERY_MS = 1000;
const ASK_FOR_MS = 3000;
// A break that is mended within this time is not worth a word.
const UNNOTICED_MS = 1000;
const GOODBYES = { 4001: "afresh", 4002: "ended", 4003: "stopped", 4004: "full" };
const STATUSES = { 200: "open", 404: "ended", 410: "stopped" };

// Resolves to "open", "ended", "stopped" or "away".
export async function askServer() {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), ASK_FOR_MS);
  const answer = await fetch(".", { method: "HEAD", cache: "no-store", signal: giveUp.signal }).catch(() => null);
  return STATUSES[answer?.status] ?? "away";
}

function frame(seen, message = []) {
  const bytes = new Uint8Array(4 + message.length);
  new DataView(bytes.buffer).setUint32(0, seen);
  bytes.set(message, 4);
  return bytes;
}

function joined(pieces) {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0);
  return whole.buffer;
}

export class Line extends EventTarget {
  readyState = RealSocket.OPEN;
  #name = crypto.getRandomValues(new Uint32Array(4)).join("-");
  #url;
  #report;
  #onDropped;
  #dropped = 0;
  #state = "open";
  #socket = null;
  // The server has said on this socket how far it had got.
  #isCaughtUp = false;
  // The frames that the server is not known to have, and how many went before them.
  #outbox = [];
  #delivered = 0;
  #seen = 0;
  #pieces = [];
  // The server says how long a silence may last.
  #patience = 10_000;
  #quiet = 0;
  #socketQuiet = 0;
  #tickedAt = performance.now();
  #askedAt = -Infinity;

  // `report` hears each new state: "open", "away", "stopped" or "full"; or, for good, "ended" or "afresh".
  // `onDropped` hears of taps that came too late to count.
  constructor(url, report, onDropped) {
    super();
    this.#url = url;
    this.#report = report;
    this.#onDropped = onDropped;
    this.#connect();
    setInterval(() => this.#tick(), TICK_MS);
  }

  send(message) {
    this.#outbox.push(frame(this.#seen, message));
    if (this.#isCaughtUp) this.#socket.send(this.#outbox.at(-1));
  }

  close() {}

  get #isOver() {
    return this.#state === "ended" || this.#state === "afresh";
  }

  #become(state) {
    if (state === this.#state || this.#isOver) return;
    this.#state = state;
    if (this.#isOver) this.#hangUp();
    this.#report(state);
  }

  #tick() {
    // A page that was asleep or busy has not read yet what came meanwhile, so that time is not silence.
    const passed = Math.min(performance.now() - this.#tickedAt, 1000);
    this.#tickedAt = performance.now();
    this.#quiet += passed;
    this.#socketQuiet += passed;
    if (this.#quiet > this.#patience && this.#state === "open") this.#become("away");
    if (this.#socketQuiet > this.#patience) this.#hangUp();
    this.#look();
  }

  // Browsers hold back a WebSocket after some have failed, Firefox for up to a minute. So the next one is
  // opened only once a plain request has got through. Those overlap, as a lost one takes long to fail.
  async #look() {
    if (this.#socket || this.#isOver || performance.now() < this.#askedAt + ASK_EVERY_MS) return;
    this.#askedAt = performance.now();
    const answer = await askServer();
    if (this.#socket || this.#isOver) return;
    if (answer === "open") this.#connect();
    else if (answer !== "away" || this.#state === "full") this.#become(answer);
  }

  #connect() {
    this.#socket = new RealSocket(`${this.#url}?line=${this.#name}&seen=${this.#seen}`);
    this.#socketQuiet = 0;
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onmessage = ({ data }) => {
      this.#quiet = this.#socketQuiet = 0;
      if (typeof data === "string") this.#takeBeat(JSON.parse(data));
      else this.#takePiece(new Uint8Array(data));
    };
    this.#socket.onclose = ({ code }) => {
      this.#hangUp();
      this.#quiet = Math.max(this.#quiet, this.#patience - UNNOTICED_MS);
      if (GOODBYES[code]) this.#become(GOODBYES[code]);
      this.#look();
    };
  }

  #hangUp() {
    if (!this.#socket) return;
    this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.#isCaughtUp = false;
  }

  #takeBeat({ got, dropped, patience }) {
    // Only a server that has been restarted can have forgotten a message.
    if (got < this.#delivered) return this.#become("afresh");
    this.#patience = 1000 * patience;
    this.#outbox.splice(0, got - this.#delivered);
    this.#delivered = got;
    if (!this.#isCaughtUp) for (const unsent of this.#outbox) this.#socket.send(unsent);
    this.#isCaughtUp = true;
    this.#socket.send(frame(this.#seen));
    this.#become("open");
    if (dropped > this.#dropped) this.#onDropped();
    this.#dropped = dropped;
  }

  #takePiece(bytes) {
    this.#seen++;
    this.#pieces.push(bytes.subarray(1));
    if (!bytes[0]) this.dispatchEvent(new MessageEvent("message", { data: joined(this.#pieces.splice(0)) }));
  }
}
