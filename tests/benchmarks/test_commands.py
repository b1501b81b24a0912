import pytest

from benchmarks.commands.table import GOALS
from benchmarks.commands.timing import Command, Timings


@pytest.mark.parametrize(
    ("ours", "result"),
    [([0.25, 0.9], "met"), ([0.6, 0.6], "**missed**"), ([0.1, 1.1], "**missed**"), ([], "skipped")],
)
def test_next_must_be_twice_as_fast_in_the_mean_and_never_slower(ours, result):
    runs = [Timings(str(each), seconds={Command.NEXT: [each], Command.PEER_LIST: [1.0]}) for each in ours]
    without_peer = Timings("sdlc", seconds={Command.NEXT: [9.0]})
    assert GOALS[0].row([*runs, without_peer])[-1] == result
