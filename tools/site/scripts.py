"""The small libraries that the site's own scripts import."""

from app.platform.web.client import Files
from tools.site.npm import Package

_IDB = Package(
    "idb",
    "8.0.4",
    "sha512-jd0ITCrN+Zah4J7R/Z2jnR3W7A4BXDAjmo62MwWuSjxCiueUAf7X5rbodEdidWzeknwXHmLpdZkoiiCppNi30Q==",
    # The only minified build. It defines the global `idb`.
    ("build/umd.js", "LICENSE"),
)
_COMLINK = Package(
    "comlink",
    "4.4.2",
    "sha512-OxGdvBmJuNKSCMO4NTl1L47VRp6xn2wG4F/2hYzB6tiCb709otOxtEYCSvK80PtjODfXXZu8ds+Nw5kVCjqd2g==",
    ("dist/esm/comlink.min.mjs", "LICENSE"),
)


def script_libraries() -> Files:
    files: Files = {}
    for package in (_IDB, _COMLINK):
        script, licence = (package.unpacked() / name for name in package.files)
        files |= {f"{package.name}.js": script, f"licences/{package.name}/LICENSE": licence}
    return files
