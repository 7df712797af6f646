from playwright.sync_api import expect


def test_browsing_errors_on_a_phone(page):
    page.set_viewport_size({"width": 320, "height": 700})
    page.goto("/fr/errors")
    before = page.locator("#count").inner_text()
    page.get_by_label("Direction").select_option("m-as-f")
    expect(page.locator("#count")).not_to_have_text(before)
    expect(page.locator("#rows td:nth-child(2) .pink")).to_have_count(0)
    page.get_by_role("link", name="Next").click()
    expect(page.get_by_label("Direction")).to_have_value("m-as-f")
    assert page.locator("#rows .scroll").evaluate("it => it.scrollWidth <= it.clientWidth")
    first = page.locator("#rows th a").first
    noun = first.inner_text()
    first.click()
    expect(page.locator(".headword")).to_contain_text(noun)
    expect(page.locator("#settling")).to_contain_text("wrong")
