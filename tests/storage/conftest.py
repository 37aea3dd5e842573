import pytest

from tests.storage.phones import Phone


@pytest.fixture
def phone():
    return Phone()


@pytest.fixture
def other(phone):
    """Both have one game, of one round."""
    phone.plays(10)
    other = Phone()
    other.takes(phone)
    return other
