from playwright.sync_api import expect


def test_switching_edition_and_saving_a_figure(page, exports):
    tested = exports["fr"].json("networks.json")["scores"]["spelling-backward"]["test"]["n"]
    page.goto("/fr/study")
    expect(page.locator("#table-sizes")).to_contain_text("19,904")
    page.get_by_role("link", name="The open lexicon").click()
    expect(page.locator("#table-sizes")).to_contain_text(f"{tested:,}")
    with page.expect_download() as saved:
        page.locator('[data-save="chart-accuracy"]').click()
    assert "Test nouns right" in saved.value.path().read_text(encoding="utf-8")
