"""How the graded set was made. `python -m gridwidgets.course.classroom.graded` writes it again."""

from pathlib import Path

from gridwidgets.course.classroom.problem_sets import ProblemSet
from gridwidgets.course.classroom.tasks import Task
from gridwidgets.cutting import Puzzle, make_problem

# Each level's difficulty, and whether a flip is needed, and then its cells and parts.
LEVELS = {
    "First steps": ("easy", False, [(8, 2), (10, 2), (12, 2), (12, 3), (14, 2), (15, 3)]),
    "Turning": ("medium", False, [(12, 2), (14, 2), (15, 3), (16, 2), (16, 4), (18, 3)]),
    "Flipping": ("medium", True, [(12, 2), (14, 2), (15, 3), (16, 2), (18, 3), (20, 4)]),
    "With a hole": ("medium", None, [(16, 2), (18, 3), (20, 2), (20, 4), (21, 3), (24, 4)]),
    "Hard": ("hard", None, [(18, 2), (18, 3), (20, 4), (21, 3), (24, 4), (25, 5)]),
    "Very hard": ("hard", True, [(22, 2), (24, 3), (28, 4), (30, 3), (30, 5), (30, 6)]),
}


def graded_set() -> ProblemSet:
    tasks: list[Task] = []
    for level, (difficulty, flip, sizes) in LEVELS.items():
        for number, (cells, parts) in enumerate(sizes, 1):
            hole, seed = level == "With a hole", len(tasks)
            shape = make_problem(cells, parts, seed, flip=flip, hole=hole, difficulty=difficulty)
            tasks.append(Task(Puzzle(shape, parts), name=f"{level} {number}"))
    return ProblemSet(tasks, "Cutting into congruent parts")


if __name__ == "__main__":
    graded_set().save(Path(__file__).with_name("graded.txt"))
