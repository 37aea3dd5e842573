import os
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from tests.support import ROOT, encoded, reference
from tools.drivers.served import Served


def test_an_installed_wheel_works_outside_the_checkout(tmp_path, monkeypatch):
    installed = tmp_path / "installed"
    subprocess.run(
        [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", installed, ROOT], check=True
    )
    monkeypatch.setenv("PYTHONPATH", str(installed))
    monkeypatch.chdir(tmp_path)
    where = subprocess.check_output(
        [sys.executable, "-c", "from app.resources import ASSETS; print(ASSETS)"], text=True
    )
    assert where.strip() == str(installed / "app" / "assets")

    script = installed / "bin" / "biriba"
    command = [f"{script}.exe"] if sys.platform == "win32" else [sys.executable, str(script)]
    (tmp_path / "game.json").write_bytes(encoded(reference()))
    greek = {**os.environ, "LANGUAGE": "el", "PYTHONUTF8": "1"}
    assert (
        "Μπιρίμπα στο ατού, καθαρή"
        in subprocess.check_output([*command, "score", "game.json"], env=greek).decode()
    )
    assert (installed / "biriba" / "__main__.py").exists()
    assert b"1065" in subprocess.check_output([sys.executable, "-m", "biriba", "score", "game.json"])
    with Served(tmp_path / "data", command=command) as served:
        for name in ("", "assets/fonts/SourceSans3-Bold.ttf", "icons/icon-192.png"):
            with build_opener(ProxyHandler({})).open(served.url + name) as response:
                assert len(response.read()) > 500
