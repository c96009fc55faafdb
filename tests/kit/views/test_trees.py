import pytest

from gridwidgets.cutting import EXAMPLES, PROGRAMS
from gridwidgets.kit.views.films import view_of
from gridwidgets.kit.views.trees import Tree
from gridwidgets.pictures import search_trees
from gridwidgets.search import Run

SLAB = EXAMPLES["Slab"]


def tree_of(puzzle, program, **switches):
    run = Run(puzzle, program, **switches)
    return Tree(run, view_of(run)).grow(10**6)


def outcomes(tree, outcome):
    return [node for node in tree.nodes if node.outcome == outcome]


@pytest.mark.parametrize("program", PROGRAMS)
def test_every_program_has_a_tree_with_a_tip_for_each_cut(program):
    tree = tree_of(SLAB, program)
    assert tree.whole
    assert [node.first_leaf == node.last_leaf for node in outcomes(tree, "found")] == [True] * 3
    assert all(node.depth == tree.nodes[node.parent].depth + 1 for node in tree.nodes[1:])


def test_brute_force_has_a_leaf_for_each_colouring_and_no_pruning():
    tree = tree_of(SLAB, "colourings")
    assert tree.leaves == 462
    assert outcomes(tree, "pruned") == []


def test_pruning_shows_as_a_smaller_tree():
    pruned, plain = (tree_of(SLAB, "growth", prune=value) for value in (True, False))
    assert len(outcomes(pruned, "pruned")) == Run(SLAB, "growth").advance().counts["pocket"]
    assert len(pruned.nodes) < len(plain.nodes)


@pytest.mark.parametrize("form", [tuple, frozenset, list])
def test_a_program_for_another_puzzle_gets_a_tree_without_asking(form):
    def words(length, word=()):
        yield "try", form(word)
        if len(word) < length:
            for letter in "ab":
                yield from words(length, (*word, f"{len(word)}{letter}"))

    tree = tree_of(3, words)
    assert tree.leaves == 8
    assert max(node.depth for node in tree.nodes) == 3


def test_a_tree_that_is_cut_short_says_so():
    assert search_trees(SLAB, {"P": "growth"}, steps=50).description == "P (the first 50 steps)"
    assert search_trees(SLAB, {"P": "growth"}).description == "P (197 steps)"
