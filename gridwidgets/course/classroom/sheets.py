"""What lies on the teacher's desk, as a step of its history, and how that is stored."""

from dataclasses import dataclass
from functools import cached_property

from gridwidgets.course.classroom.problem_sets import Fault, ProblemSet
from gridwidgets.course.classroom.tasks import Task
from gridwidgets.kit.work.kept import Codec


@dataclass(frozen=True, eq=False)
class Sheet:
    """A problem set that never changes. Two are equal if they would be saved alike."""

    tasks: tuple[Task, ...]
    title: str
    wording: str
    faults: tuple[Fault, ...]

    @classmethod
    def of(cls, problems: ProblemSet) -> "Sheet":
        return cls(tuple(problems), problems.title, problems.wording, tuple(problems.faults))

    @property
    def problems(self) -> ProblemSet:
        problems = ProblemSet(self.tasks, self.title, self.wording)
        problems.faults = list(self.faults)
        return problems

    @cached_property
    def text(self) -> str:
        return str(self.problems)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sheet) and self.text == other.text


SHEETS = Codec[Sheet](
    "sheet",
    lambda sheet: {"problems": sheet.text.split("\n")},
    lambda data: Sheet.of(ProblemSet.parse("\n".join(data["problems"]))),
)
