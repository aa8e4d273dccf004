from tests.harness import chip, place
from tests.reference import f1s


def test_from_a_claim_to_its_counterexample_on_the_board(user):
    user.page.goto(f"{user.url}/intuition")
    user.choose("Claim", "This edit never lowers X.").choose("Metric X", "CEAF-e").choose(
        "Edit", "Correctly splitting a cluster"
    )
    user.page.get_by_text("“Correctly splitting a cluster never lowers CEAF-e.”").wait_for()
    user.page.get_by_role("button", name="Search").click()
    user.page.get_by_text("A counterexample with 4 mentions").wait_for()
    assert user.settle().page.locator(".figure-row .main-svg text", has_text="G1").count() == 2
    user.page.get_by_role("link", name="Open in the lab").click()
    user.page.wait_for_selector(".pinned")
    gold, system = user.settle().clusters("gold"), user.clusters("system")
    loss = f1s(gold, system)["ceafe"] - f1s(gold, [["a", "b"], ["c", "d"]])["ceafe"]
    assert float(user.page.get_attribute('.scores [data-change="ceafe.f1"]', "data-value")) == float(loss) < 0


def test_the_search_can_use_the_boards_gold(user):
    user.open("/?gold=p q r|s t u&system=p").drag(chip("gold", "u"), place("gold", "new"))
    user.page.get_by_role("link", name="Test an intuition").click()
    user.page.get_by_text("Only the gold now in the lab").click()
    user.page.get_by_text("p q r | s t | u").wait_for()
    user.page.get_by_role("button", name="Search").click()
    user.page.get_by_text("with 6 mentions, on this gold").wait_for()


def test_the_table_the_curves_and_coverage(user):
    user.page.goto(f"{user.url}/intuition")
    user.page.get_by_role("radio", name="Ordinal").click()
    user.page.get_by_role("radio", name="How much would it move?").click()
    user.page.locator(".figure-row .annotation", has_text="Quadratic κ").wait_for()
    user.page.get_by_role("radio", name="Property table").click()
    assert user.page.inner_text('[data-property="cem.monotonicity"]', timeout=60_000).startswith("✓ none in")
    cross = user.page.get_attribute('[data-property="mae.invariance"] a', "href")
    user.page.get_by_role("radio", name="Coverage").click()
    user.page.get_by_text("not a reproduction").wait_for()
    assert user.settle().page.locator(".figure-row .point").count() == 13 + 50 * 49
    assert user.open(cross[1:]).page.inner_text('.scores [data-change="mae"]') != "="
