from hypothesis import given, settings
from hypothesis import strategies as st

from app.model.graph import Reach

NODES = "abcdefg"


@settings(max_examples=100)
@given(st.dictionaries(st.sampled_from(NODES), st.lists(st.sampled_from(NODES), max_size=3)))
def test_it_agrees_with_a_walk_from_each_node(edges):
    def walked(start):
        found = list(edges.get(start, ()))
        for node in found:
            found += set(edges.get(node, ())) - set(found)
        return set(found)

    reach = Reach(edges)
    for node in NODES:
        assert {end for end in NODES if reach.leads(node, end)} == walked(node)
        assert reach.count_leading_to(node) == sum(node in walked(other) for other in NODES if other != node)
