import grimp


def test_no_modules_import_each_other_in_a_circle():
    """Imports inside functions, and those only for types, count too."""
    graph = grimp.build_graph("crawler", cache_dir=None)
    in_a_circle = [
        it for it in graph.modules if graph.find_upstream_modules(it) & graph.find_downstream_modules(it)
    ]
    assert len(graph.modules) > 300 and sorted(in_a_circle) == []
