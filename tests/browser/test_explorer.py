import re
import sys

from playwright.sync_api import expect

from scripts.serving import serving


def letters(page, plot="curve"):
    return page.locator(f"#{plot} .trace").last.locator("text")


def test_typing_updates_answer_curve_and_url_in_place(page):
    page.goto("/")
    page.evaluate("window.canvas = document.getElementById('curve-canvas')")
    page.keyboard.type("fenetre", delay=20)
    expect(page.locator(".headword")).to_have_text("la fenêtre")
    expect(letters(page)).to_have_text(["·", *"ertênef"])
    expect(page).to_have_url(re.compile(r"/fr\?q=fenetre$"))
    expect(page.locator("#q")).to_be_focused()
    assert page.evaluate("canvas.isConnected")
    page.reload()
    expect(page.locator("#q")).to_have_value("fenetre")


def test_a_slow_reply_never_replaces_a_newer_one(page):
    page.goto("/fr")
    held = []
    page.route("**/fr?q=chat", lambda route: held.append(route))
    with page.expect_request("**/fr?q=chat"):
        page.fill("#q", "chat")
    page.fill("#q", "table")
    expect(page.locator(".headword")).to_have_text("la table")
    held[0].continue_()
    page.wait_for_timeout(300)
    expect(page.locator(".headword")).to_have_text("la table")


def test_a_sentence_replaces_the_chart_and_the_chart_comes_back(page):
    page.goto("/de")
    page.fill("#q", "42")
    expect(page.locator("#live")).to_contain_text("no digits")
    expect(page.locator("#live svg")).to_have_count(0)
    page.fill("#q", "Ei")
    expect(letters(page)).to_have_text(["·", "i", "e"])


def test_a_suggestion_opens_and_back_returns(page):
    page.goto("/de")
    page.fill("#q", "Schmetterl")
    page.locator("#suggestions").get_by_role("link", name="der Schmetterling", exact=True).click()
    expect(page.locator(".headword")).to_have_text("der Schmetterling")
    page.go_back()
    expect(page.locator("#q")).to_have_value("Schmetterl")
    expect(page.locator(".headword")).to_contain_text("Schmetterl")


def test_editing_the_transcription_redraws_the_sound_curves(page):
    page.goto("/fr?q=blorfette")
    box = page.locator("[name=ipa]")
    box.fill("bl")
    page.get_by_role("button", name="ɔ̃", exact=True).click()
    expect(letters(page, "sound-forward")).to_have_text(["·", "b", "l", "ɔ̃"])
    expect(box).to_be_focused()
    page.fill("#q", "chat")
    expect(box).to_have_value("ʃa")


def test_comparing(page):
    page.goto("/fr/compare")
    page.get_by_role("link", name="-ion against -on").click()
    expect(page.locator("#pairs")).to_contain_text("At letter 3")
    page.get_by_label("Noun 3").fill("maison")
    expect(page.locator("#pairs tbody tr")).to_have_count(3)
    expect(page.locator("#overlay .legendtext")).to_have_text(["saturation", "carton", "maison"])
    with page.expect_download() as saved:
        page.get_by_role("button", name="SVG").click()
    assert "maison" in saved.value.path().read_text()


def test_browsing_errors(page):
    page.goto("/fr/errors")
    before = page.locator("#count").inner_text()
    page.get_by_label("Direction").select_option("m-as-f")
    expect(page.locator("#count")).not_to_have_text(before)
    expect(page.locator("#rows td:nth-child(2) .pink")).to_have_count(0)
    page.get_by_role("link", name="Next").click()
    expect(page.get_by_label("Direction")).to_have_value("m-as-f")
    first = page.locator("#rows th a").first
    noun = first.inner_text()
    first.click()
    expect(page.locator(".headword")).to_contain_text(noun)
    expect(page.locator("#settling")).to_contain_text("It is wrong")


def test_exploring_endings(page):
    page.goto("/fr/endings")
    page.get_by_label("Ends in").fill("on")
    page.get_by_role("link", name="-on", exact=True).click()
    expect(page.locator("#curves .legendtext").last).to_have_text("centroid")
    page.get_by_role("link", name="-ion", exact=True).click()
    expect(page.locator(".lead")).to_contain_text("feminine")


def test_it_works_without_javascript(browser, site):
    page = browser.new_context(java_script_enabled=False).new_page()
    page.goto(f"{site}/sr")
    page.fill("#q", "noc")
    page.keyboard.press("Enter")
    expect(page.locator(".headword")).to_have_text("ta noć")
    page.get_by_text("The numbers").click()
    expect(page.locator("#curve-numbers tbody th")).to_have_text(["none yet", "ć", "o", "n"])


def test_it_works_behind_a_proxy_that_strips_a_sub_path(page):
    command = [sys.executable, "-m", "app.cli", "serve", "--root-path", "/genus"]
    with serving(command) as (address, _):

        def proxy(route):
            inside = route.request.url.startswith(f"{address}/genus/")
            stripped = route.request.url.replace("/genus/", "/", 1)
            route.fulfill(response=route.fetch(url=stripped)) if inside else route.abort()

        page.route("**/*", proxy)
        page.goto(f"{address}/genus/de")
        page.fill("#q", "Ei")
        expect(letters(page)).to_have_text(["·", "i", "e"])
        expect(page).to_have_url(f"{address}/genus/de?q=Ei")
        page.get_by_role("link", name="See the sheet").click()
        expect(page.locator("#ladder svg").first).to_be_visible()
        page.unroute_all(behavior="ignoreErrors")
