"""Keys, gamepads, a screen reader, links and files."""

from playwright.sync_api import expect

from spielkiste.girders.play.codes import code_of, decoded
from spielkiste.girders.play.packs import shipped_packs
from tools.web.tablets import Tab

PLUG_IN_A_GAMEPAD = """() => {
    window.gamepad = { index: 0, id: "Pad", mapping: "standard", axes: [0, 0], buttons: [{ pressed: false }] };
    navigator.getGamepads = () => [gamepad];
    dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad }));
}"""
HIDE = """() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def press_as_a_screen_reader(tab, *elements):
    for element in elements:
        element.dispatch_event("click")
        tab.look()


def drop(tab, file):
    dropped = tab.page.evaluate_handle(
        """([name, bytes]) => {
            const dropped = new DataTransfer();
            dropped.items.add(new File([new Uint8Array(bytes)], name));
            return dropped;
        }""",
        [file.name, list(file.read_bytes())],
    )
    tab.page.dispatch_event("#stage", "drop", {"dataTransfer": dropped})


def test_a_screen_reader_sets_up_kniffel_holds_a_die_and_fills_a_box(tab):
    press_as_a_screen_reader(tab, tab.button("Kniffel"), tab.button("Start game"))
    press_as_a_screen_reader(tab, tab.named("count").get_by_role("radio", name="1"))
    tab.named("name 1").fill("Jörg")
    press_as_a_screen_reader(tab, tab.button("Start game"), tab.button("Roll"))
    tab.wait_until("not app.scene.dice.tumbling")
    press_as_a_screen_reader(tab, tab.named("die 2"))
    expect(tab.named("die 2")).to_have_attribute("aria-pressed", "true")
    points = tab.python("sum(app.scene.match.game.dice)")
    assert str(points) in tab.named("chance").get_attribute("aria-label")
    press_as_a_screen_reader(tab, tab.named("chance"))
    expect(tab.page.locator("#words[aria-live=polite] p", has_text="Chance")).to_contain_text(["Jörg"])


def test_keys_and_a_gamepad_steer_two_unicorns_on_a_dropped_map_and_a_hidden_tab_pauses(tab, own_map):
    drop(tab, own_map)
    tab.wait_for_screen("Play")
    start = tab.python("app.scene.game.leader.unicorn.x")
    tab.page.keyboard.down("ArrowRight")
    tab.wait_until(f"app.scene.game.leader.unicorn.x > {start}")
    tab.page.keyboard.up("ArrowRight")

    tab.page.evaluate(PLUG_IN_A_GAMEPAD)
    for screen in ("Join", "Play"):
        tab.page.evaluate("gamepad.buttons[0].pressed = true")
        tab.wait_for_screen(screen)
        tab.page.evaluate("gamepad.buttons[0].pressed = false")
        tab.wait_until("not app.input.busy and not app.input.held_from_before")
    tab.wait_until("len(app.scene.game.players) == 2")
    tab.page.evaluate("gamepad.axes[0] = -1")
    tab.wait_until("'left' in app.scene.game.players[1].held and 'left' not in app.scene.game.players[0].held")

    tab.page.evaluate(HIDE)
    assert tab.python("type(app.scene).__name__") == "PauseMenu"


def test_a_link_opens_its_level_and_a_level_is_sent_as_a_link(device, host):
    tablet = device()
    tablet.grant_permissions(["clipboard-read", "clipboard-write"])
    level = shipped_packs().stages[5].level
    link = f"{host.address}#{code_of(level)}"
    tab = Tab(tablet, link).wait_for_start()
    tab.tap("Menu", "Copy level")
    sent = tab.page.evaluate("navigator.clipboard.readText()")
    assert (sent.partition("#")[0], decoded(sent).level) == (host.address, level)

    tab.page.evaluate("history.back()")
    tab.wait_for_screen("End")
    assert tab.python("app.input.by_touch")

    tab.page.goto(sent)
    tab.wait_for_screen("Present")

    tab.page.goto(link[:-9])
    expect(tab.page.locator("#words")).to_contain_text("copy all of it again")
    assert tab.errors == []
