from gridwidgets.cutting import cut


def second_opinion(shape, parts, **rules):
    """Problems are proved by "auto", which never takes the SAT solver."""
    result = cut(shape, parts, program="sat", seconds=None, **rules)
    assert result.complete
    return result.cuts
