from benchmarks.features.faces import FeatureTimes
from benchmarks.features.table import worst_gaps


def test_each_feature_is_listed_once_where_it_is_furthest_behind_the_peer():
    small = FeatureTimes("small", seconds={("claim", "command"): [1.0], ("board", "page"): [0.1]}, peer=[0.5])
    large = FeatureTimes("large", seconds={("claim", "command"): [2.0], ("board", "page"): [1.0]}, peer=[4.0])
    without_peer = FeatureTimes("sdlc", seconds={("claim", "command"): [90.0]})
    assert worst_gaps([small, large, without_peer]) == [
        (2.0, "claim", "command", "small"),
        (0.25, "board", "page", "large"),
    ]
