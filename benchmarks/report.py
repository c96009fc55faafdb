"""A measured figure beside its target."""

import operator
from collections.abc import Callable
from time import process_time
from typing import Any

_TESTS = {"<": operator.lt, ">=": operator.ge}


class Report:
    def __init__(self) -> None:
        self.missed = 0

    def figure(self, name: str, value: float, unit: str, test: str = "", target: float = 0) -> None:
        line = f"{name:58} {value:12,.3f} {unit:9}"
        if test:
            met = _TESTS[test](value, target)
            self.missed += not met
            line += f" target {test} {target:g}: {'met' if met else 'MISSED'}"
        print(line, flush=True)


def seconds(work: Callable[..., Any], *arguments: Any, **options: Any) -> float:
    start = process_time()
    work(*arguments, **options)
    return process_time() - start
