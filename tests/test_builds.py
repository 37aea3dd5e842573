"""What GitHub's runners need of the builds. `make test-platforms` lints the workflows."""

import re
import tomllib

from tests.support import ROOT

# The smallest Linux runner, less 1 GB for the system.
RUNNER_MEGABYTES = 6 * 1024
# For each action, the first version that no longer runs on Node 20.
FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/upload-artifact": 6,
    "actions/upload-pages-artifact": 5,
    "actions/deploy-pages": 5,
}


def test_gradle_fits_in_a_hosted_runner():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    options = project["tool"]["flet"]["android"]["gradle_properties"]["org.gradle.jvmargs"]
    sizes = dict(re.findall(r"(-Xmx|MaxMetaspaceSize=|ReservedCodeCacheSize=)(\d+[Gm])", options))
    assert len(sizes) == 3
    assert sum(int(size[:-1]) * {"G": 1024, "m": 1}[size[-1]] for size in sizes.values()) <= RUNNER_MEGABYTES


def test_no_workflow_uses_an_action_on_node_20():
    workflows = "".join(path.read_text("utf-8") for path in ROOT.glob(".github/workflows/*.yml"))
    used = set(re.findall(r"uses: (\S+)@v(\d+)", workflows))
    assert {action for action, _ in used} == set(FIRST_ON_NODE_24)
    assert [(action, version) for action, version in used if int(version) < FIRST_ON_NODE_24[action]] == []
