import pytest

from tests.support.harness import PHONE, ROOT, chip, required

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
WCAG_2_2_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
PAGES = {
    "/": ".cued",
    "/?example=story&more=yes": ".passage",
    "/?example=stray&beside=b3": ".pinned",
    "/?example=arrows": ".arrows",
    "/?example=greedy": ".panels",
    "/ordinal": ".strip",
    "/ordinal?example=polarised": ".compared",
    "/ordinal?example=dozen&more=yes": ".bin",
    "/ordinal?example=slide5&edit=labels": ".labels",
    "/ordinal?example=belief": ".belief",
    "/ordinal?example=equal&more=yes": ".count",
    "/lessons": ".catalogue",
    "/lessons?lesson=start&step=2": ".step",
    "/lessons?lesson=scales&step=4": ".cell",
    "/lessons?lesson=cem&step=6": ".two-systems",
    "/lessons?lesson=muc&step=2": ".number",
    "/practice": ".contents",
    "/practice?topic=b3&seed=7": ".blank",
    "/practice?topic=ciq&seed=7": ".picks",
    "/practice?topic=cem&seed=7&mode=show": ".slot",
    "/intuition": ".questions",
    "/intuition?section=search": ".live .chip",
    "/intuition?section=plan&gold_noise=0.5": ".figure",
    "/intuition?section=gaming": ".rewarded",
}


def faults(user):
    if not user.page.evaluate("'axe' in window"):
        user.page.evaluate(
            required(AXE.exists() and AXE, "axe-core is missing: run npm ci.").read_text("utf-8")
        )
    # Describing and sending all that passed would take longer than the checks.
    run = "async (runOnly) => (await axe.run({runOnly, resultTypes: ['violations']})).violations"
    found = user.page.evaluate(run, WCAG_2_2_AA)
    return [f"{rule['id']}: {node['html'][:70]}" for rule in found for node in rule["nodes"]]


@pytest.mark.parametrize(
    "options", [{"color_scheme": "light"}, {"color_scheme": "dark"}, PHONE], ids=["light", "dark", "phone"]
)
def test_axe_finds_no_fault(visitor, options):
    user, found = visitor(**options), {}
    for address, landmark in PAGES.items():
        user.go_on_to(address).page.wait_for_selector(landmark)
        user.page.wait_for_selector('[data-test-script-state="notRunning"]')
        found[address] = faults(user.settle())
    user.page.goto(f"{user.url}/files")
    user.page.wait_for_selector("text=A constructed sample")
    user.page.wait_for_selector('[data-test-script-state="notRunning"]')
    found["/files"] = faults(user.settle() if user.page.locator(".ws").count() else user)
    user.open("/?example=sentence").page.click(chip("system", "Tom"))
    found["holding"] = faults(user.settle())
    found["enlarged"] = faults(user.press("Escape").click("Work it out: MUC"))
    user.open("/lessons?lesson=start").click("Add to my lesson").page.wait_for_selector(".condition")
    found["editor"] = faults(user.settle())
    assert {where: each for where, each in found.items() if each} == {}


@pytest.mark.parametrize(("motion", "animation"), [("no-preference", "ws-cue"), ("reduce", "none")])
def test_the_cue_honours_reduced_motion(visitor, motion, animation):
    cue = visitor(reduced_motion=motion).open().page.locator(".cued")
    assert cue.evaluate("node => getComputedStyle(node).animationName") == animation
