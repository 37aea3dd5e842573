// Calls from one thread to another, over a MessagePort or a worker.

// Large things move to the other thread instead of being copied.
const movable = (values) =>
  values.flatMap((value) => {
    if (value instanceof Uint8Array) return [value.buffer];
    return value instanceof MessagePort || (self.ImageBitmap && value instanceof ImageBitmap) ? [value] : [];
  });

// Resolves to what the function of that name returns at the other end.
export function call(target, name, given = [], showProgress = () => {}) {
  const { port1, port2 } = new MessageChannel();
  target.postMessage({ call: name, given }, [port2, ...movable(given)]);
  return new Promise((resolve, reject) => {
    port1.onmessage = ({ data }) => {
      if ("progress" in data) return showProgress(data.progress);
      port1.close();
      if (data.error) reject(Object.assign(new Error(), data.error));
      else resolve(data.result);
    };
  });
}

// Answers the message of a `call`. The function's last argument reports its progress.
export async function answer({ data, ports: [caller] }, functions) {
  try {
    const result = await (await functions)[data.call](...data.given, (progress) => caller.postMessage({ progress }));
    caller.postMessage({ result }, movable([result]));
  } catch (error) {
    caller.postMessage({ error: { name: error?.name ?? "Error", message: String(error?.message ?? error) } });
  }
}
