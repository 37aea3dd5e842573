"""Pictures on CPython: Pillow opens them, and ONNX Runtime runs the models in a thread."""

import asyncio
import io
import warnings
from functools import cache

import numpy as np
import onnxruntime
from PIL import Image, ImageOps

from app.reader.picture import LONGEST_SIDE, MOST_PIXELS, PREVIEW_SIDE, Model, PictureError, Rows, check_file
from app.resources import ASSETS


class NativePicture:
    def __init__(self, image: Image.Image) -> None:
        self.width, self.height = image.size
        self._image = image
        self._pixels = np.asarray(image.convert("RGBA"))

    async def run(self, model: Model, given: Rows) -> Rows:
        return await asyncio.to_thread(self._run, model, given)

    def _run(self, model: Model, given: Rows) -> Rows:
        inputs = {"image": self._pixels, "given": np.array(given, np.float32)}
        found: Rows = _session(model).run(["found"], inputs)[0].tolist()
        return found

    async def preview(self) -> bytes:
        return await asyncio.to_thread(self._preview)

    def _preview(self) -> bytes:
        small, file = self._image.copy(), io.BytesIO()
        small.thumbnail((PREVIEW_SIDE, PREVIEW_SIDE))
        small.info.clear()
        small.save(file, "JPEG", quality=85)
        return file.getvalue()

    async def codes(self) -> list[str]:
        return await asyncio.to_thread(self._codes)

    def _codes(self) -> list[str]:
        import zxingcpp

        found = zxingcpp.read_barcodes(self._image)
        return [code.text for code in found if code.format == zxingcpp.BarcodeFormat.QRCode]

    def close(self) -> None:
        """The pixels go with the object."""


async def open_picture(data: bytes) -> NativePicture:
    check_file(data)
    return NativePicture(await asyncio.to_thread(_decoded, data))


def _decoded(data: bytes) -> Image.Image:
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "WEBP"))
            if image.width * image.height > MOST_PIXELS:
                raise PictureError("too_many_pixels")
            shrink = min(1, LONGEST_SIDE / max(image.size))
            image.draft("RGB", (max(1, round(image.width * shrink)), max(1, round(image.height * shrink))))
            image = _opaque(ImageOps.exif_transpose(image))
    except Image.DecompressionBombError:
        raise PictureError("too_many_pixels") from None
    except (OSError, SyntaxError, ValueError):
        raise PictureError("not_a_picture") from None
    image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    return image


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        # Pillow would clip 16-bit grey to white.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "black"), image.convert("RGBA"))
    return image.convert("RGB")


@cache
def _session(model: Model) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    # One thread leaves the other cores to the table's phones.
    options.intra_op_num_threads = 1
    options.log_severity_level = 3
    path = ASSETS / "reader" / f"{model}.onnx"
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
