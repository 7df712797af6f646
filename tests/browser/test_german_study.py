from playwright.sync_api import expect


def test_choosing_a_point_of_the_frontier_draws_its_tree(page):
    page.goto("/de/study")
    point = page.locator("#chart-frontier .scatterlayer .trace").last.locator(".point").nth(1)
    point.scroll_into_view_if_needed()
    point.hover(force=True)
    point.click(force=True)
    page.wait_for_url("**/de/study?leaves=3#chosen-tree")
    expect(page.locator("#chart-tree-3")).to_contain_text("Ends in -ung?")
    expect(page.locator("#chart-tree-3")).not_to_contain_text("-ion")
