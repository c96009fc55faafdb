"""A task's pictures and its answer, which is found by running its subject's solver."""

from functools import lru_cache

from gridwidgets.course.classroom.tasks import Task
from gridwidgets.draw.scene import Scene
from gridwidgets.language import current_language
from gridwidgets.search.subjects import Answer

SECONDS = 20  # for one problem


def question_pictures(task: Task, spares: int = 0) -> list[Scene]:
    return task.subject.pictures(task.question, spares)


def answer_to(task: Task) -> Answer:
    """Raises InputError if it has none, and Stopped if none was found in time."""
    return _answer(task, current_language())


@lru_cache(maxsize=200)
def _answer(task: Task, language: str) -> Answer:
    return task.subject.answer(task.question, SECONDS)
