import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

LIST = "Nomen;Englisch\ndie Zeitung;paper\nder Schwung;swing\nder Tür;door\nEntgoogelung;\n12;"


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 320)])
def test_a_pasted_list_is_annotated_and_accessible(page, scheme, width):
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 800})
    page.goto("/de/list")
    page.fill("#text", LIST)
    page.get_by_role("button", name="Check the list").click()
    nouns = ["der Schwung", "die Tür", "die Zeitung", "die Entgoogelung"]
    expect(page.locator("tbody th a")).to_have_text(nouns)
    expect(page.locator("#count-wrong")).to_have_text("1")
    page.get_by_label("Change der Tür").select_option("out")
    expect(page.locator("#count-wrong")).to_have_text("0")
    results = Axe().run(page)
    assert results.violations_count == 0, results.generate_report()
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_an_upload_is_filtered_and_downloaded_without_javascript(browser, site):
    with browser.new_context(base_url=site, java_script_enabled=False) as context:
        page = context.new_page()
        page.goto("/de/list")
        upload = {"name": "Liste.csv", "mimeType": "text/csv", "buffer": LIST.encode("cp1252")}
        page.set_input_files("#file", upload)
        page.get_by_role("button", name="Check the list").click()
        page.get_by_role("button", name="Rule-breakers").click()
        expect(page.locator("tbody th a")).to_have_text(["der Schwung"])
        with page.expect_download() as saved:
            page.get_by_role("button", name="Spreadsheet").click()
        lines = saved.value.path().read_text("utf-8-sig").splitlines()
    assert len(lines) == 6
    assert lines[2].startswith("3;die;Tür;f;dictionary")
