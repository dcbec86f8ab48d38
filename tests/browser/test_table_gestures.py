"""At a table nothing typed is lost, one gesture does one thing, and a reload changes nothing."""

from playwright.sync_api import expect

from tests.browser.pace import double_tap, type_on, write
from tests.browser.screens import LAPTOP, PHONE, PHONE_ON_ITS_SIDE, second_tab
from tests.browser.seats import Game, choose, first_to_act, press, seat_of, sit

# Safari's rule: a context starts only if it is made or resumed while a gesture is being handled.
AUDIO_AS_ON_AN_IPHONE = """
    const inGesture = () => ["click", "touchend", "keydown"].includes(window.event?.type);
    window.tones = 0;
    window.AudioContext = class extends AudioContext {
        #allowed = inGesture();
        get state() { return this.#allowed ? "running" : "suspended"; }
        async resume() { this.#allowed ||= inGesture(); }
    };
    OscillatorNode.prototype.start = function () { tones += this.context.state === "running"; };
    OscillatorNode.prototype.stop = () => {};
"""


def assert_still_to_act(game, page):
    game.host.send("say", text="Still there?", name="Host")  # and so catch up with the table
    assert game.host.table["names"][game.host.turn["seat"]] == "Ann"
    expect(page.locator(".action-bar")).to_be_visible()


def test_half_a_message_outlasts_a_turn_and_a_reload(server, visit):
    with Game(server, seats=2) as game:
        page = visit(game.path, PHONE)
        first_to_act(game, page)
        box, chat = page.get_by_label("Message"), page.get_by_role("button", name="Chat")
        chat.click()
        write(box, "nice")
        double_tap(page.get_by_role("button", name="back to the table"))
        expect(page.locator("dialog")).to_have_count(0)
        assert_still_to_act(game, page)

        chat.click()
        expect(box).to_have_value("nice")
        page.reload()
        expect(box).to_have_value("nice")
        box.press("End")
        type_on(page, "!")
        double_tap(page.get_by_role("button", name="Send"))
        expect(box).to_have_value("")
        expect(page.locator(".chat p", has_text="nice")).to_have_text(["Ann nice!"])
        expect(page.locator(":invalid")).to_have_count(0)


def test_what_is_typed_after_send_is_text_and_no_call(server, visit):
    with Game(server, seats=2) as game:
        page = visit(game.path)
        first_to_act(game, page)
        write(page.get_by_label("Message"), "hi")
        page.get_by_role("button", name="Send").click()
        type_on(page, "come on")
        expect(page.get_by_label("Message")).to_have_value("come on")
        assert_still_to_act(game, page)


def test_a_double_tap_on_call_does_not_also_check_the_flop(server, visit):
    with Game(server, seats=2) as game:
        page = visit(game.path, PHONE)
        bob = first_to_act(game, page)
        press(page, "c")
        bob.act("raise_to", amount=20)
        bob.until(lambda: not bob.you["options"])
        expect(page.locator("[data-tone=call]")).to_contain_text("Call 10")
        double_tap(page.locator("[data-tone=call]"))
        bob.act("check")
        expect(page.locator("[data-tone=call]")).to_contain_text("Check")
        assert (bob.events[-1]["type"], bob.you["plan"]) == ("checked", None)
        expect(page.locator(".board .card")).to_have_count(3)


def test_a_double_tap_on_resume_does_not_size_the_bet_that_comes_up_under_it(server, visit):
    with Game(server, seats=2) as game:
        page = visit(game.path, PHONE, has_touch=True, is_mobile=True)
        first_to_act(game, page)
        game.host.send("hand_over", player=page.request.get("/api/me").json()["player"])
        for finger in (True, False):
            choose(page, "Pause")
            double_tap(page.get_by_role("button", name="Resume"), finger=finger)
            expect(page.locator("[data-tone=raise]")).to_contain_text("20")


def test_the_bet_box_reads_an_amount_as_the_page_prints_it(server, visit):
    with Game(server, seats=2, structure="no-limit", blinds=[50, 100]) as game:
        page = visit(game.path, PHONE, locale="de-DE")
        bob = first_to_act(game, page)
        write(page.get_by_label("Betrag"), "1.500")
        expect(page.locator("[data-tone=raise]")).to_contain_text("Erhöhen auf 1.500")
        page.keyboard.press("Enter")
        bob.until(lambda: any(event.get("to") == 1500 for event in bob.events))


def test_a_reload_keeps_the_log_and_the_review_and_a_second_tab_follows(server, visit):
    with Game(server, seats=2) as game:
        page = visit(game.path)
        bob = first_to_act(game, page)
        hands = bob.table["hands"]
        page.get_by_label("Hand log").check()
        press(page, "f")
        headings = page.locator(".talk h3")
        expect(headings).to_have_count(hands + 1)
        page.reload()
        expect(headings).to_have_count(hands + 1)
        expect(page.locator(".hand-log").nth(hands - 1)).to_contain_text("Ann folds")
        expect(page.get_by_role("button", name="Review hand")).to_be_visible()

        bob.call()
        other = second_tab(page)
        other.get_by_label("Hand log").check()
        expect(other.locator(".talk h3")).to_have_count(hands + 1)
        expect(other.get_by_role("button", name="Review hand")).to_be_visible()
        press(other, "c")
        expect(page.locator(".board .card")).to_have_count(3)


def test_the_hosts_double_taps_do_one_thing_and_their_edits_wait(visit):
    ann = visit(size=PHONE)
    write(ann.get_by_label("Your name"), "Ann")
    ann.get_by_role("button", name="Create a table").click()
    choose(ann, "Pause")
    bob = sit(visit(ann.url, PHONE), "Bob")
    expect(seat_of(bob, "Ann").get_by_role("img", name="Host")).to_be_visible()
    expect(bob.get_by_role("img", name="Host")).to_have_count(1)

    choose(ann, "Players and bots")
    rows = ann.locator(".players li")
    for count in (3, 4):
        double_tap(ann.get_by_role("button", name="Add a bot"))
        expect(rows).to_have_count(count)
    double_tap(rows.nth(2).get_by_role("button", name="Remove"))
    expect(rows).to_have_count(3)
    for measure, question in (("Make host", "Make Bob the host?"), ("Remove", "Remove Bob from")):
        double_tap(rows.nth(1).get_by_role("button", name=measure))
        ann.get_by_role("dialog", name=question).get_by_role("button", name="Cancel").click()
    ann.keyboard.press("Escape")

    choose(ann, "Stakes and rules")
    write(ann.get_by_label("Table name"), "Late")
    ann.keyboard.press("Escape")
    ann.reload()
    choose(ann, "Stakes and rules")
    expect(ann.get_by_role("dialog")).to_contain_text("not saved yet")
    double_tap(ann.get_by_role("button", name="Save"))
    expect(bob.get_by_role("heading", level=1)).to_have_text("Late")
    expect(bob.locator(".plate")).to_have_count(3)
    expect(seat_of(bob, "Ann").get_by_role("img", name="Host")).to_be_visible()


def test_the_call_to_ones_turn_covers_no_part_of_a_long_sheet(server, visit):
    with Game(server, seats=2) as game:
        page = visit(game.path, PHONE)
        first_to_act(game, page)
        game.host.send("hand_over", player=page.request.get("/api/me").json()["player"])
        choose(page, "Stakes and rules")
        for size in (PHONE, PHONE_ON_ITS_SIDE, LAPTOP):
            page.set_viewport_size(size)
            sheet, summons = (page.locator(part).bounding_box() for part in ("dialog", ".summons"))
            assert sheet["y"] + sheet["height"] <= summons["y"]


def test_a_name_is_asked_for_in_the_pages_language_and_amounts_outlast_a_reload(server, visit):
    with Game(server, seats=2) as game:
        page = visit(game.path, PHONE, locale="de-DE")
        page.locator(".vacant button").first.click()
        name, amount = page.get_by_label("Dein Name"), page.get_by_role("spinbutton")
        write(name, " ")
        assert name.evaluate("box => box.validationMessage") == "Gib deinen Namen ein."
        write(name, "Al")
        for sheet, stack in ((None, "300"), ("Aufstocken", "400")):
            if sheet:
                page.get_by_role("button", name="Menü").click()
                page.get_by_role("button", name=sheet).click()
            write(amount, stack)
            page.reload()
            page.locator("dialog [type=submit]").click()
            expect(seat_of(page, "Al").locator(".behind")).to_have_text(stack)


def test_the_turn_chimes_where_sound_must_start_in_a_tap(server, visit):
    with Game(server, seats=2) as game:
        page = visit(game.path, PHONE)
        page.add_init_script(AUDIO_AS_ON_AN_IPHONE)
        page.reload()
        first_to_act(game, page)
        page.wait_for_function("() => tones >= 2")


def test_a_typed_bet_outlasts_a_pause_and_a_new_connection_but_not_its_turn(server, visit):
    with Game(server, seats=2, structure="no-limit") as game:
        page = visit(game.path)
        bob = first_to_act(game, page)
        amount = page.get_by_role("spinbutton", name="Amount")
        write(amount, "75")
        game.host.send("pause")
        expect(amount).to_have_count(0)
        game.host.send("resume")
        expect(amount).to_have_value("75")
        page.reload()
        expect(amount).to_have_value("75")
        press(page, "r")
        bob.act("raise_to", amount=200)
        expect(amount).to_have_value("325")
