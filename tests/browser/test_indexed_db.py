"""The repository's contract, and the cases of IndexedDB, run inside Pyodide in Chromium."""

from pathlib import Path

import pytest

from tests.browser import indexed_db_cases
from tests.storage import contract
from tools import chromium, site
from tools.drivers.phone import keep_local
from tools.drivers.static_server import StaticServer

HERE = Path(__file__).parent


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return site.build(
        tmp_path_factory.mktemp("site"),
        main=HERE / "indexed_db_rig.py",
        include=[Path(contract.__file__), Path(indexed_db_cases.__file__)],
    )


@pytest.fixture(scope="module")
def context(playwright, tmp_path_factory):
    # With a profile, the storage is on the disk as on a phone; without one it is in memory.
    with playwright.chromium.launch_persistent_context(
        tmp_path_factory.mktemp("profile"),
        executable_path=chromium.find(),
        args=chromium.ARGUMENTS,
        service_workers="block",
    ) as context:
        keep_local(context)
        yield context


def started(page, server):
    page.goto(server.url)
    page.wait_for_function("loading.hidden || !detail.hidden", timeout=120_000)
    assert page.locator("#detail").text_content() == ""
    for script in ("webkit_storage.js", "database_faults.js"):
        page.workers[0].evaluate((HERE / script).read_text())
    return page


@pytest.fixture(scope="module")
def rig_page(built, context):
    with StaticServer(built) as server:
        yield started(context.new_page(), server)


def failure_of(page, case):
    return page.workers[0].evaluate("async (name) => await runCase(name)", case.__name__)


@pytest.mark.parametrize("case", contract.CASES + indexed_db_cases.CASES, ids=lambda case: case.__name__)
def test_case(rig_page, case):
    failure = failure_of(rig_page, case)
    assert not failure, failure


def test_the_browsers_own_quota_is_reported_as_full(built, context):
    # At a new address, since Chromium remembers for a while how much room a database had.
    with StaticServer(built) as server, context.new_page() as page:
        quota = {"origin": server.url.rstrip("/"), "quotaSize": 4_000_000}
        context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
        failure = failure_of(
            started(page, server), indexed_db_cases.the_browsers_own_quota_is_reported_as_full
        )
    assert not failure, failure
