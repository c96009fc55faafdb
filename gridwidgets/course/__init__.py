"""What lessons are made of, besides widgets: source display, quizzes, exercises and paper."""

from gridwidgets.course.exercises import DrawingExercise, FunctionExercise, NumberExercise
from gridwidgets.course.quizzes import Choice, Quiz
from gridwidgets.course.reasoning import ReasoningExercise
from gridwidgets.course.sources import source
from gridwidgets.course.teaching.desk import TeachersDesk
from gridwidgets.course.teaching.problem_sets import ProblemSet
from gridwidgets.course.teaching.tasks import Task
from gridwidgets.course.teaching.worksheets import worksheet

__all__ = [
    "Choice",
    "DrawingExercise",
    "FunctionExercise",
    "NumberExercise",
    "ProblemSet",
    "Quiz",
    "ReasoningExercise",
    "Task",
    "TeachersDesk",
    "source",
    "worksheet",
]
