from playwright.sync_api import expect


def test_choosing_a_noun_opens_its_answer_case_and_curve(page):
    page.goto("/de/text")
    page.get_by_role("button", name="Try an example").click()
    marked, panel = page.locator("#marked"), page.locator("#chosen")
    marked.get_by_role("link", name="Fahrrad").click()
    expect(panel.locator(".headword")).to_have_text("das Fahrrad")
    expect(panel.locator(".here")).to_contain_text("mit dem Fahrrad neuter, dative singular")
    expect(panel.locator("svg")).to_be_visible()

    page.set_viewport_size({"width": 320, "height": 640})
    marked.get_by_role("link", name="See").press("Enter")
    expect(panel.locator(".headword")).to_have_text("der See")
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    page.keyboard.press("Escape")
    expect(panel).to_be_hidden()
    expect(marked.get_by_role("link", name="See")).to_be_focused()

    page.locator("#text").fill("Die Katze schläft auf dem Sofa.")
    page.get_by_role("button", name="Mark the nouns").click()
    expect(marked.get_by_role("link")).to_have_text(["Katze", "Sofa"])


def test_without_javascript_a_noun_is_a_link(browser, site):
    page = browser.new_page(base_url=site, java_script_enabled=False)
    page.goto("/fr/text")
    page.get_by_role("button", name="Try an example").click()
    page.locator("#marked").get_by_role("link", name="livre").click()
    expect(page.locator(".headword")).to_have_text("le livre")
    page.close()
