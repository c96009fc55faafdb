"""What a lesson asks and shows: exercises, quizzes and source."""
