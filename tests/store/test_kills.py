import pytest

from tests.store.kills import lost_actions


@pytest.mark.parametrize("seed", range(4))
def test_a_kill_at_any_moment_loses_at_most_the_action_in_flight(tmp_path, seed):
    assert lost_actions(tmp_path, seed) in (0, 1)
