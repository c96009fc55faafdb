"""Program 8: meeting in the middle."""

from gridwidgets.cutting.programs.meet.tuned import meet
from gridwidgets.cutting.programs.meet.view import MeetView
from gridwidgets.language import N_
from gridwidgets.search import Program

PROGRAM = Program(
    meet, title=N_("Program 8: meeting in the middle"), complete=True, trusted=True, view=MeetView
)
