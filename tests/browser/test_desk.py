import pypdfium2
from playwright.sync_api import expect

from gridwidgets.course import ProblemSet


def test_made_problems_are_downloaded_as_sheets_and_uploaded_again(lab):
    lab.run_code("from gridwidgets.course import TeachersDesk\nTeachersDesk()")
    page, listed = lab.page, lab.page.locator(".gw-chooser option")

    def downloaded(label):
        with page.expect_download() as download:
            page.get_by_role("link", name=label).click()
        return download.value.path()

    lab.press("Make problems")
    expect(listed).to_have_count(6, timeout=30_000)
    page.get_by_placeholder("Title", exact=True).fill("Вторник")
    lab.press("Make the PDFs")
    for label, text in (
        ("Download the sheet", "6. Cut the"),
        ("Download the key", "6. The only cut"),
    ):
        pages = pypdfium2.PdfDocument(downloaded(label))
        printed = " ".join(page.get_textpage().get_text_range() for page in pages)
        assert "Вторник" in printed
        assert text in printed
    page.locator(".gw .lm-TabBar-tab", has_text="Files").click()
    saved = ProblemSet.read(downloaded("Download the problem set"))
    lab.press("Clear", within=".gw-sides > .widget-vbox")
    expect(listed).to_have_count(0)
    with page.expect_file_chooser() as chooser:
        page.locator(".gw .widget-upload").click()
    data = str(saved).replace("\n", "\r\n").encode("utf-16")
    chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": data})
    expect(listed).to_have_count(6)
