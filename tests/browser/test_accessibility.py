import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.site_map import PAGE_KINDS

ALL_DRAWN = """() => [...document.querySelectorAll("[data-figure]")]
    .every((plot) => !plot.clientWidth || plot.querySelector("svg"))"""
WITHOUT_TEXT = """() => [...document.querySelectorAll("[data-figure]")]
    .filter((plot) => !document.getElementById(plot.getAttribute("aria-details")))
    .filter((plot) => !plot.closest("figure, section, main > div").querySelector("table, ol"))
    .map((plot) => plot.id)"""


@pytest.mark.parametrize("path", PAGE_KINDS)
def test_a_page_in_the_light_on_a_desk_and_in_the_dark_on_a_phone(page, path):
    for scheme, width in (("light", 1280), ("dark", 320)):
        page.emulate_media(color_scheme=scheme)
        page.set_viewport_size({"width": width, "height": 800})
        page.goto(path)
        page.wait_for_function(ALL_DRAWN)
        results = Axe().run(page)
        assert results.violations_count == 0, results.generate_report()
        assert page.evaluate(
            "(({scrollWidth: s, clientWidth: c}) => s <= c)(document.documentElement)"
        )
    assert page.evaluate(WITHOUT_TEXT) == []
