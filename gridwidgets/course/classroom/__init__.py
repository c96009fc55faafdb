"""For teachers: problems, their answers, files of them, paper, and the desk."""
