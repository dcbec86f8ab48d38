"""The Learn page: every lesson to its end, one of each drill, and what can be looked up."""

import re

import pytest
from playwright.sync_api import expect

from omaha8.coach.course import LESSONS
from omaha8.coach.drills import DRILLS
from omaha8.coach.questions import QuizAnswer
from omaha8.engine import Call, Fold, RaiseTo
from tests.browser.pace import double_enter, double_tap, write
from tests.browser.screens import PHONE, second_tab

# Lessons pause between bets so that people can follow them; a test need not wait.
NO_PAUSES = """() => {
    const wait = setTimeout;
    window.setTimeout = (work, ms) => wait(work, location.pathname.startsWith("/learn") ? 0 : ms);
}"""


def answer(page, question, solution):
    form = page.locator(f".ask[data-topic={question.topic}]")
    if solution == QuizAnswer():
        form.locator(".learn-buttons [type=button]").click()
        return
    for card in solution.cards:
        form.locator(f"button [data-card='{card}']").click()
    seats = [held.seat for held in question.hands]
    for place, number in enumerate(solution.numbers):
        if question.topic == "nut_low":
            form.locator(".ask-ranks button").nth(number - 1).click()
        elif question.topic.endswith("winners"):
            form.locator(".ask-seats button").nth(seats.index(number)).click()
        else:
            write(form.locator("input").nth(place), str(number))
    form.locator("[type=submit]").click()


def act(page, turn):
    if isinstance(turn.action, RaiseTo) and turn.options.min_raise_to < turn.options.max_raise_to:
        page.locator(".presets button").last.click()
    tone = {Fold: "fold", Call: "call", RaiseTo: "raise"}[type(turn.action)]
    page.locator(f".action[data-tone={tone}]").click()


def play_lesson(page, name, look=lambda: None, until=None):
    for number, step in enumerate(LESSONS[name].steps()):
        expect(page.locator(f"[data-step='{number}'] .lesson-text")).not_to_be_empty()
        if number == until:
            return
        look()
        if step.question:
            answer(page, step.question, LESSONS[name].mark(number, QuizAnswer()).solution)
            expect(page.locator(".ask-verdict")).to_have_attribute("data-right", "true")
            look()
        if step.turn:
            act(page, step.turn)
        else:
            page.locator(".learn-onward").click()


def fits(page):
    size = page.evaluate("[document.body.scrollWidth, document.body.scrollHeight]")
    assert size == [PHONE["width"], PHONE["height"]], page.inner_text(".lesson-talk")


def resume(page, lesson, step):
    """Play a lesson up to a step."""
    page.goto(f"/learn/lessons/{lesson}")
    page.evaluate(NO_PAUSES)
    play_lesson(page, lesson, until=step)


def deal(page, drill, seed):
    """From the Learn page, open a drill at the deal of this seed."""
    page.evaluate("seed => void (Math.random = () => seed / 2 ** 48)", seed)
    assert open_drill(page, drill) == seed


def open_drill(page, name):
    """Returns the seed that the page chose."""
    with page.expect_request(re.compile(f"/api/learn/drills/{name}")) as asked:
        page.locator(f"[href='/learn/drills/{name}']").click()
    return int(asked.value.url.rpartition("=")[2])


def test_the_last_lesson_leads_to_a_table_with_the_coach(visit):
    page, name = visit("/learn", size=PHONE), list(LESSONS)[7]
    page.evaluate(NO_PAUSES)
    page.locator(f"[href='/learn/lessons/{name}']").click()
    play_lesson(page, name, lambda: fits(page))
    expect(page.locator(".coach-strip")).to_contain_text("Your share")


@pytest.mark.slow(ci=True)
def test_a_beginner_finishes_every_lesson_on_a_phone_and_sits_down_with_the_coach(visit):
    page = visit("/learn", size=PHONE)
    page.evaluate(NO_PAUSES)
    page.get_by_role("link", name="Start the first lesson").click()
    for name in list(LESSONS)[:8]:
        expect(page).to_have_url(re.compile(f"/learn/lessons/{name}$"))
        play_lesson(page, name, lambda: fits(page))
    expect(page.locator(".coach-strip")).to_contain_text("Your share")
    page.goto("/learn")
    expect(page.get_by_text("8 of 9 done")).to_be_visible()


@pytest.mark.parametrize(
    "locale", [pytest.param("en-US", marks=pytest.mark.slow(ci=True)), "zh-CN", "de-DE"]
)
def test_the_big_o_lesson_fits_a_phone_and_leads_to_the_lobby(visit, locale):
    page = visit("/learn/lessons/big-o", size=PHONE, locale=locale)
    page.evaluate(NO_PAUSES)
    play_lesson(page, "big-o", lambda: fits(page))
    expect(page).to_have_url(re.compile(r":\d+/$"))


def test_a_lesson_forgives_another_action_and_explains_a_wrong_answer(visit):
    page = visit("/learn/lessons/counterfeits")
    page.evaluate(NO_PAUSES)
    page.get_by_role("button", name="Check").click()
    expect(page.get_by_text("For this lesson, choose “Bet 10”")).to_be_visible()
    page.get_by_role("button", name="Bet 10").click()
    page.get_by_role("button", name="No low").click()
    expect(page.locator(".ask-verdict")).to_contain_text("Not quite")
    expect(page.locator(".ask-verdict")).to_contain_text("Your low is 8-7-5-2-A")
    expect(page.locator(".ask-solution .card")).to_have_count(5)


def test_one_of_each_drill_is_marked_and_remembered(visit):
    page = visit("/learn", size=PHONE, locale="de-DE")
    for seed, (name, drill) in enumerate(DRILLS.items(), 1):
        deal(page, name, seed)
        for number, question in enumerate(drill.exercise(seed).questions):
            answer(page, question, drill.mark(seed, number, QuizAnswer()).solution)
            expect(page.locator(".ask-verdict"), name).to_contain_text("Richtig!")
            page.locator(".learn-onward").click()
        page.locator(".learn-bar a").click()
    page.reload()
    for name, drill in DRILLS.items():
        count = len(drill.topics)
        tile = page.locator(f"[href='/learn/drills/{name}']")
        expect(tile).to_contain_text(f"{count} von {count} richtig")


def test_the_explorer_the_rules_and_the_glossary(visit):
    page = visit("/learn/starting-hands?cards=KcKdKh7s", size=PHONE, locale="zh-CN")
    expect(page.get_by_text("永远做不成低牌")).to_be_visible()
    for card in ("As", "Ah", "2s", "3h"):
        page.locator(f".picker [data-card='{card}']").click()
    expect(page.locator(".explorer-rank").last).to_contain_text("10 人桌前 0.1%")
    write(page.get_by_role("textbox"), "As As 2d 3d")
    expect(page.get_by_role("alert")).to_contain_text("As 出现了两次")

    page.goto("/learn/rules")
    expect(page.locator(".hand-ranks .card")).to_have_count(45)
    page.goto("/learn/glossary")
    write(page.get_by_role("searchbox"), "scoop")
    page.reload()
    expect(page.locator("dt")).to_have_text(["通吃（Scoop）"])


def test_two_tabs_keep_each_others_lessons_and_scores(visit):
    page = visit("/learn")
    tabs = {"side-pots": page, "two-and-three": second_tab(page)}
    for tab in tabs.values():
        open_drill(tab, "nut-low")
    for tab in tabs.values():
        tab.get_by_role("button", name="No low").click()
        expect(tab.locator(".ask-verdict")).to_be_visible()
    for lesson, tab in tabs.items():
        tab.evaluate(NO_PAUSES)
        tab.locator(".learn-bar a").click()
        tab.locator(f"[href='/learn/lessons/{lesson}']").click()
        play_lesson(tab, lesson)
    page.goto("/learn")
    expect(page.get_by_text(f"2 of {len(LESSONS)} done")).to_be_visible()
    expect(page.locator("[href='/learn/drills/nut-low']")).to_contain_text("of 2 right")


def test_a_reload_at_any_step_of_a_lesson_keeps_the_place_and_a_link_starts_afresh(visit):
    page = visit("/learn/lessons/lows")
    page.context.add_init_script(f"({NO_PAUSES})()")

    def reload():
        before = page.locator(".lesson-talk").inner_text()
        page.reload()
        expect(page.locator(".lesson-talk")).to_have_text(before, use_inner_text=True)

    play_lesson(page, "lows", reload)
    page.go_back()
    expect(page.locator(".lesson-text")).to_contain_text("wheel")
    page.locator(".learn-bar a").click()
    page.locator("[href='/learn/lessons/lows']").click()
    expect(page.locator("[data-step='0']")).to_be_visible()


@pytest.mark.parametrize("twice", ["tap", "enter"])
def test_answering_twice_does_not_skip_the_explanation(visit, twice):
    page = visit("/learn", size=PHONE)
    resume(page, "betting", 2)
    write(page.get_by_role("spinbutton"), "35")
    if twice == "tap":
        double_tap(page.get_by_role("button", name="Answer"))
    else:
        double_enter(page)
    expect(page.locator("[data-step='2'] .ask-verdict")).to_contain_text("Right!")


def test_a_lesson_calls_players_and_moves_what_the_table_calls_them(visit):
    page = visit("/learn", locale="zh-CN")
    resume(page, "betting", 1)
    expect(page.locator(".plate").filter(has_text="Fox")).to_be_visible()
    page.locator(".action[data-tone=call]").click()
    expect(page.locator(".lesson-turn .notice")).to_contain_text("“全下 500”")


def test_a_drill_reads_a_number_as_the_page_prints_it(visit):
    drill = DRILLS["pot-raise"]
    seed = next(n for n in range(1, 999) if drill.hand(n).options.max_raise_to > 2000)
    printed = f"{drill.hand(seed).options.max_raise_to:,}".replace(",", ".")
    page = visit("/learn", locale="de-DE")
    deal(page, "pot-raise", seed)
    write(page.get_by_role("spinbutton"), printed)
    page.keyboard.press("Enter")
    expect(page.locator(".ask-verdict")).to_contain_text("Richtig!")
    expect(page.locator(".ask-verdict strong")).to_have_text(printed)


def test_a_drill_keeps_a_wrong_answer_beside_the_right_one_and_counts_it_once(visit):
    page = visit("/learn", size=PHONE)
    seed = open_drill(page, "side-pots")
    solution = DRILLS["side-pots"].mark(seed, 0, QuizAnswer()).solution.numbers
    box = page.get_by_role("spinbutton").first
    write(box, "7")
    page.reload()
    page.get_by_role("button", name="Answer").click()
    for _ in range(2):
        expect(page.locator(".ask-solution")).to_contain_text(f"Fox {solution[0]:,}, Owl")
        expect(box).to_have_value("7")
        expect(page.locator(".drill-score")).to_contain_text("0 of 1 right")
        page.reload()
