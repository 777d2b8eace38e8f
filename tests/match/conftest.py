import pytest

from tests.match.matches import Clock


@pytest.fixture
def clock():
    return Clock()
