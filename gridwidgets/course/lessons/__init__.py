"""Each lesson's quizzes, exercises and diagrams, kept where a cell does not give them away."""
