// The page's side of the Python worker. Flet's own loader starts its worker only once Flutter is
// running; this one starts at once, and Flutter connects when it gets there.

export class Python {
  #worker = new Worker("worker.js", { type: "module" });

  constructor(applyUpdate) {
    const on = { applyUpdate };
    const signal = (name) => new Promise((resolve) => (on[name] = resolve));
    this.booted = signal("booted");
    this.imported = signal("imported");
    this.ready = signal("ready");
    this.failed = signal("failed").then((detail) => Promise.reject(detail));

    let toFlutter = null;
    this.#worker.onmessage = ({ data }) => (data instanceof Uint8Array ? toFlutter(data) : on[data.signal](data.detail));
    this.#worker.onerror = (event) => on.failed(event.message ?? "worker.js did not load");

    // The three functions that Flet's client calls.
    self.jsConnect = (_id, _arguments, receive) => {
      toFlutter = receive;
      return this.imported;
    };
    self.jsSend = (_id, packet) => this.#worker.postMessage(packet, [packet.buffer]);
    self.jsDisconnect = () => this.stop();
  }

  tell(facts) {
    this.#worker.postMessage(facts);
  }

  stop() {
    this.#worker.terminate();
  }
}
