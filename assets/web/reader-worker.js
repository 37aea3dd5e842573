// Holds a photo's pixels and runs the models on them, on a thread that can be ended at any moment.

import { expose } from "./comlink.js";

const MODELS = ["finder", "namer"];
const pictures = new Map();
let loading = null;
let scanner = null;
// ONNX Runtime takes one run at a time.
let lastRun = Promise.resolve();

const refusal = (name, message) => Object.assign(new Error(message), { name });

async function fetchBytes(name) {
  const response = await fetch(`reader/${name}`);
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function load() {
  const ort = await import("./reader/ort.wasm.bundle.min.mjs");
  // More threads would need headers that a static host does not send.
  ort.env.wasm.numThreads = 1;
  const sessions = {};
  for (const model of MODELS)
    sessions[model] = await ort.InferenceSession.create(await fetchBytes(`${model}.onnx`), { logSeverityLevel: 3 });
  return { Tensor: ort.Tensor, sessions };
}

const runtime = () => (loading ??= load());

async function loadScanner() {
  const zxing = await import("./scanner/reader/index.js");
  const packed = await fetch("scanner/engine.bin");
  const wasmBinary = await new Response(packed.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  // Without its engine in hand, it would ask a CDN for one.
  await zxing.prepareZXingModule({ overrides: { wasmBinary }, fireImmediately: true });
  return zxing;
}

// On black, which is what shows through a transparent picture.
function shrunk(image, longestSide) {
  const scale = Math.min(1, longestSide / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  context.fillRect(0, 0, width, height);
  context.imageSmoothingQuality = "medium";
  context.drawImage(image, 0, 0, width, height);
  return context;
}

// The browser turns it upright by its EXIF orientation.
async function decoded(bytes) {
  try {
    return await createImageBitmap(new Blob([bytes]));
  } catch (error) {
    throw refusal("NotAPicture", error.message);
  }
}

// createImageBitmap would first decode it whole, which takes 800 MB for a phone's 200 megapixels.
async function decodedAtAQuarter(data, width, height) {
  if (!self.ImageDecoder) throw refusal("TooLarge", "no ImageDecoder");
  const [desiredWidth, desiredHeight] = [width, height].map((side) => Math.ceil(side / 4));
  const decoder = new ImageDecoder({ data, type: "image/jpeg", desiredWidth, desiredHeight });
  try {
    const { image } = await decoder.decode();
    return await createImageBitmap(image).finally(() => image.close());
  } catch (error) {
    throw refusal("NotAPicture", error.message);
  } finally {
    decoder.close();
  }
}

async function runModel(number, model, rows) {
  const { Tensor, sessions } = await runtime();
  const { width, height, data } = pictures.get(number).pixels;
  const { found } = await sessions[model].run({
    image: new Tensor("uint8", new Uint8Array(data.buffer), [height, width, 4]),
    given: new Tensor("float32", Float32Array.from(rows.flat()), [rows.length, rows[0]?.length ?? 0]),
  });
  const [count, columns] = found.dims;
  return Array.from({ length: count }, (_, row) => Array.from(found.data.subarray(row * columns, (row + 1) * columns)));
}

const functions = {
  async warmUp() {
    await runtime();
  },

  // `source` is a file's bytes or a frame from the camera.
  async open(source, longestSide) {
    const image = source instanceof ImageBitmap ? source : await decoded(source);
    const context = shrunk(image, longestSide);
    image.close();
    const { width, height } = context.canvas;
    // Not a count, so that a picture of an earlier worker is never taken for one of these.
    const number = Math.random();
    pictures.set(number, { canvas: context.canvas, pixels: context.getImageData(0, 0, width, height) });
    return { number, width, height };
  },

  async openLargeJpeg(bytes, longestSide, width, height) {
    return functions.open(await decodedAtAQuarter(bytes, width, height), longestSide);
  },

  async run(number, model, given) {
    lastRun = lastRun.catch(() => {}).then(() => runModel(number, model, JSON.parse(given)));
    return JSON.stringify(await lastRun);
  },

  async preview(number, longestSide) {
    const { canvas } = shrunk(pictures.get(number).canvas, longestSide);
    const file = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.85 });
    return new Uint8Array(await file.arrayBuffer());
  },

  async codes(number) {
    const { readBarcodes } = await (scanner ??= loadScanner());
    const found = await readBarcodes(pictures.get(number).pixels, { formats: ["QRCode"] });
    return JSON.stringify(found.map((code) => code.text));
  },

  close(number) {
    pictures.delete(number);
  },
};

onmessage = ({ ports: [line] }) => {
  expose(functions, line);
  postMessage("started");
};
