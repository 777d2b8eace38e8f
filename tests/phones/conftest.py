from contextlib import closing

import pytest

from tests.phones.wire import Network, interfaces


@pytest.fixture(autouse=True)
def no_real_network():
    with interfaces():
        yield


@pytest.fixture
def network(room):
    with closing(Network(room)) as network:
        yield network
