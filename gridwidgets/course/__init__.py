"""What lessons are made of, besides widgets: source display, quizzes and exercises."""

from gridwidgets.course.exercises import DrawingExercise, FunctionExercise, NumberExercise
from gridwidgets.course.quizzes import Choice, Quiz
from gridwidgets.course.reasoning import ReasoningExercise
from gridwidgets.course.sources import source

__all__ = [
    "Choice",
    "DrawingExercise",
    "FunctionExercise",
    "NumberExercise",
    "Quiz",
    "ReasoningExercise",
    "source",
]
