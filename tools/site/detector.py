"""What the site has of chardet. It is in the first download, since a backup must open with no connection."""

import tempfile
from pathlib import Path

from chardet.models._format import read_models, write_model_artifacts

from app.files.encodings import SINGLE_BYTE
from tools.site.compiling import read_tree
from tools.site.sources import library_sources

_MODELS = "chardet/models/"
_UNUSED = ("cli.py", "__main__.py", "evaluation.py", "equivalences.py", "universaldetector.py", ".yaml")


def detector_sources() -> dict[str, bytes]:
    """With only the models of our encodings."""
    files = library_sources(["chardet"])
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "models.bin")
        path.write_bytes(files[_MODELS + path.name])
        ours = {
            key: model for key, model in read_models(path).items() if key.partition("/")[2] in SINGLE_BYTE
        }
        write_model_artifacts(ours, path)
        # The weights stay those of all the models, so that a phone answers as a computer does.
        path.with_name("idf.bin").unlink()
        models = {_MODELS + name: content for name, content in read_tree(path.parent).items()}
    return {name: content for name, content in (files | models).items() if not name.endswith(_UNUSED)}
