import pytest

from benchmarks.figures import OURS, OURS_ON_BACKLOG_MD, OURS_ON_POSTGRES, PEER, Figures, Key, Measure
from benchmarks.targets import targets


def results_for(measure: Measure, figures: Figures, small: int = 100, tool: str = OURS) -> list[str]:
    return [target.result(figures) for target in targets(figures, small, 1000) if target.ours[::2] == (tool, measure)]


@pytest.mark.parametrize(("seconds", "result"), [(0.001, "met"), (0.1, "missed")])
def test_our_first_page_is_set_against_the_whole_list_of_the_peer(seconds: float, result: str) -> None:
    figures = {Key(OURS, 1000, Measure.FIRST_PAGE): [seconds], Key(PEER, 1000, Measure.WHOLE_LIST): [1.0]}

    assert results_for(Measure.FIRST_PAGE, figures) == [result]


@pytest.mark.parametrize(("seconds", "result"), [(2.0, "met"), (4.0, "missed")])
def test_a_page_is_set_against_itself_at_the_smaller_size(seconds: float, result: str) -> None:
    figures = {Key(OURS, 1000, Measure.BOARD): [seconds], Key(OURS, 100, Measure.BOARD): [1.0]}

    assert results_for(Measure.BOARD, figures) == [result]


@pytest.mark.parametrize(("seconds", "result"), [(1.9, "met"), (2.1, "missed")])
def test_postgresql_is_set_against_sqlite(seconds: float, result: str) -> None:
    figures = {Key(OURS_ON_POSTGRES, 1000, Measure.BOARD): [seconds], Key(OURS, 1000, Measure.BOARD): [1.0]}
    assert results_for(Measure.BOARD, figures, tool=OURS_ON_POSTGRES) == [result]


@pytest.mark.parametrize("tool", [OURS, OURS_ON_BACKLOG_MD])
def test_each_stage_of_a_start_is_set_against_the_whole_start_of_the_peer(tool: str) -> None:
    stages = (Measure.COLD_PAGE, Measure.COLD_QUEUE, Measure.COLD_START)
    figures = {Key(tool, 1000, stage): [6.0] for stage in stages} | {Key(PEER, 1000, Measure.COLD_START): [10.0]}
    assert [results_for(stage, figures, tool=tool)[0] for stage in stages] == ["missed", "missed", "met"]


def test_a_target_with_nothing_to_compare_is_skipped_and_not_met() -> None:
    figures = {Key(OURS, 1000, Measure.MEMORY): [1.0]}

    assert results_for(Measure.MEMORY, figures, small=1000) == ["skipped", "skipped"]
