"""The puzzle and the two transcripts of the Russian article that invented the languages."""

from gridwidgets.sudoku.puzzle import Sudoku

# The article's pictures are lost. These givens are rebuilt from its transcripts.
ARTICLE = Sudoku(
    "45....21.2.......5.63.......3.7.4......9..876....6..........3.7.8..21...9..6...4."
)

PLACEMENT_AS_PRINTED = """\
B4_C3_G7(3):P(A9)>A8-3
B8_E8_F8=H7_G9_I9=821 G8_H8_I8=569 I2_I5:V(56)>I8(569)-9
[C8_D8=47] D4(7):V>D8(47)-4 C8-7
[5_6_9_ns; 3_7_s; 8_as_3_7]; 8_as_3_7+G5>I9-8
G1>G9-1 H7-2 E9_F9=37 B9_C9=25 B9-2 C9-5
G1_H1+G9_H8>I4_I6=12>I1_I3=34 C3>I3-4 I1-3
CDEF1=6789+D459=796>D1-8 B3+C8=67>C1-9 E6>E-7 F-6
I1_B4_G7>H-3 F4_I3>G6-4 аналогично B6-9 A6-7 B2-7 G3-7
E1>F9-7 E9-3 F5-3 D2-3 D367=125+EF8=12>D7-5
DI6=12>CF8=58+C9=5>C6-8 F6-5 A3-8 C2-1 D6-2 D3-1
I6-1 I4-2 F3-2 C5-2 E6-5 B5-4 C7-4 B7-1 C4-6 A7-6
E2-4 F2-9 H3-9 G4-9 H4-5 A5-5 A4-1 E5-1 E4-8
E7-9 F7-8 G7-5 H8-6 H2-8 G2-6
"""
PLACEMENT = (
    PLACEMENT_AS_PRINTED.replace("G9_H8", "G9_H7")
    .replace("CF8=58", "CF6=58")
    .replace("E6-5", "E3-5")
    .replace("G7-5", "G8-5")
)

WORKTABLE_AS_PRINTED = """\
I8(9b) GH(56) G9(1) EF9(3):V>D8(34)-4 D8(4) DEF7(589) C8(7)
A8(3) B9(2) C9(5) G9(1) H7(2) I9(8) I3(4) I1(3) D1(8) C1(9)
E1(7) F1(6) D7(5) E9(3) GH4(59) G6(4) H6(3) E2(4b) F5(3b)
D2(3b) F2(9) F7(8) E4(8b) B6(9b) AE5(15) B5(4) C5(2) C26(18)
C4(6) A4(1) A5(5) C6(8) C2(1) B2(7) A3(8) G2(6) H3(9) H4(5)
I4(2) I6(1) D6(2) D3(1) E3(5)
"""
WORKTABLE = (
    WORKTABLE_AS_PRINTED.replace("I8(9b) GH(56)", "I8(9) GH8(56)").replace("G9(1) H7", "H7")
    + "H2(8) F3(2) G3(7) G4(9) E5(1) A6(7) F6(5) A7(6) B7(1) C7(4)\n"
    + "E7(9) G8(5) H8(6) F9(7)\n"
)
