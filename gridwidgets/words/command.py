"""What the gridwidgets command prints."""

COURSE_TITLE = "A course on search"
ABOUT = "A course on search, in Jupyter notebooks."
COMMANDS = {
    "lab": "open the course in JupyterLab, after copying any lessons that are missing",
    "copy": "write the lessons into a folder, leaving alone any that are there",
    "show": "open the trainers alone, without code, for a projector",
    "site": "build the course as a static website",
    "prepare": "build the 15-puzzle's pattern databases now, so that a class need not wait",
    "rebuild": "run notebooks and save them with their pictures",
}
FOLDER = "it is made if it does not exist"
LAB_FOLDER = "default: the course in this folder or clone, or else a new folder, search-course"
PORT = "the port to listen on"
OTHER_OPTIONS = "Other options go to the server. Write them as --name or --name=value."
REBUILD_WHICH = "the notebooks to rebuild (default: the whole course)"

UNKNOWN_ARGUMENTS = "unrecognised arguments: {arguments}"
NEEDS_EXTRA = (
    "This command needs more packages. Install gridwidgets again with the extra [{name}]. "
    'In a clone: pip install -e ".[{name}]"'
)
NO_FOLDER = "{folder} cannot be used as a folder: {reason}."
COPIED = "Wrote {lessons} to {folder}."
KEPT = "Left alone: {lessons}, already there."
COPIED_MISSING = "Copied the lessons that were missing to {folder}."
PREPARED = "The pattern databases are ready."
NO_COURSE = "There is no course in this folder. Name the notebooks to rebuild."
NOT_A_NOTEBOOK = "{path} cannot be read as a notebook: {reason}"
CELL_FAILED = "{path} was left as it was, because a cell failed:\n{reason}"
REBUILT = "rebuilt    {path}"
UNCHANGED = "unchanged  {path}"

TRAINERS = "Cutting", "Race", "Sliding", "Sudoku", "Teacher's desk"
SITE_WELCOME = (
    "Three grid puzzles, and the programs that solve them. These pages show every lesson with its "
    "pictures. To draw your own puzzles and step through the programs, run the notebooks."
)
SITE_BUILT = "Open {page}"
ANOTHER_SITE = "{folder} holds another website, which this would overwrite. Choose a new folder."
SITE_FAILED = "The site was not built, because of the warnings above."
