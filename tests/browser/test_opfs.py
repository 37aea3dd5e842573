"""The repository's contract, and the cases of OPFS and IndexedDB, run inside Pyodide in Chromium."""

from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from tests.browser import indexed_db_cases, opfs_cases
from tests.storage import contract
from tools import chromium, site
from tools.static_server import StaticServer

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def rig_page(tmp_path_factory):
    built = site.build(
        tmp_path_factory.mktemp("site"),
        main=HERE / "opfs_rig.py",
        include=[Path(contract.__file__), Path(opfs_cases.__file__), *HERE.glob("indexed_db_*.py")],
    )
    with StaticServer(built) as server, sync_playwright() as playwright:
        # With a profile, OPFS is on the disk as on a phone; without one it is in memory.
        context = playwright.chromium.launch_persistent_context(
            tmp_path_factory.mktemp("profile"),
            executable_path=chromium.find(),
            args=chromium.ARGUMENTS,
            service_workers="block",
        )
        context.route(lambda url: not url.startswith(server.url), lambda route: route.abort())
        page = context.new_page()
        page.goto(server.url)
        page.wait_for_function("loading.hidden || !detail.hidden", timeout=120_000)
        assert page.locator("#detail").text_content() == ""
        page.workers[0].evaluate((HERE / "webkit_storage.js").read_text())
        yield page
        context.close()


def failure_of(page, case, store="files"):
    return page.workers[0].evaluate("async (given) => await runCase(...given)", [case.__name__, store])


@pytest.mark.parametrize("case", contract.CASES + opfs_cases.CASES, ids=lambda case: case.__name__)
def test_case(rig_page, case):
    failure = failure_of(rig_page, case)
    assert not failure, failure


@pytest.mark.slow
@pytest.mark.parametrize("case", contract.CASES + indexed_db_cases.CASES, ids=lambda case: case.__name__)
def test_case_in_indexed_db(rig_page, case):
    failure = failure_of(rig_page, case, "database")
    assert not failure, failure


def test_the_browsers_own_quota_is_reported_as_full(rig_page):
    devtools = rig_page.context.new_cdp_session(rig_page)
    origin = {"origin": rig_page.evaluate("location.origin")}
    used = devtools.send("Storage.getUsageAndQuota", origin)["usage"]
    devtools.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": used + 4_000_000})
    try:
        failure = failure_of(rig_page, opfs_cases.the_browsers_own_quota_is_reported_as_full)
    finally:
        devtools.send("Storage.overrideQuotaForOrigin", origin)
    assert not failure, failure
