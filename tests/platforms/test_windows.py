import pytest

from tools.platforms import wine


@pytest.mark.parametrize("folder", ["storage", "commands", "serving"])
def test_under_wine(folder, capsys):
    with capsys.disabled():
        assert wine.pytest("--quiet", f"tests/{folder}") == 0
