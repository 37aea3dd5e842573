import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run and no clock, so that a failure repeats and a slow machine passes.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.storage.contract", "tests.rig")
# They install other browsers and Wine, so they run only when they are named.
collect_ignore = ["platforms"]


@pytest.fixture(autouse=True)
def english_terminal(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


def pytest_collection_modifyitems(items):
    # Playwright holds this thread's event loop until its fixture ends, and `asyncio.run` needs it free.
    items.sort(key=lambda item: "browser" in item.path.parent.name or "browser" in item.fixturenames)
