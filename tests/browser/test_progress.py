from playwright.sync_api import expect


def test_a_widget_that_builds_its_tables_shows_progress_before_it_appears(lab, tmp_path):
    lab.run_code(
        f"import os; os.environ['GRIDWIDGETS_CACHE'] = {str(tmp_path)!r}",
        "from gridwidgets.widgets import SlidingBoard",
    )
    lab.page.evaluate(
        """() => {
            const notebook = jupyterapp.shell.currentWidget.content;
            notebook.activeCellIndex = 1;
            notebook.activeCell.model.sharedModel.setSource(
                'SlidingBoard("1 2 0 10/5 9 8 3/14 13 15 4/7 6 11 12")'
            );
            jupyterapp.commands.execute('notebook:run-cell');
        }"""
    )
    progress = lab.page.get_by_text("Building the pattern databases")
    expect(progress).to_be_visible(timeout=30_000)
    expect(lab.page.locator(".gw-sliding-board")).to_be_visible(timeout=90_000)
    expect(progress).to_have_count(0)
