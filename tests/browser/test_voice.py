"""Reading aloud. Headless Chromium has no voices, so the page is given some that note what they are to say."""

import pytest

from spielkiste.girders.play.packs import shipped_packs
from tools.web.tablets import Tab

VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => %s;
speechSynthesis.speak = (utterance) => utterance.text && said.push([utterance.text, utterance.voice.name]);
"""
IN_THE_CLOUD = "{ name: 'cloud', lang: 'en-US', localService: false, default: true }"
GERMAN = "{ name: 'german', lang: 'de-DE', localService: true }"
ENGLISH = "{ name: 'english', lang: 'en_GB', localService: true }"
GUIDANCE = shipped_packs().nursery.stages[0].guidance


@pytest.mark.parametrize(
    ("script", "said"),
    [
        (VOICES % f"[{IN_THE_CLOUD}, {GERMAN}, {ENGLISH}]", [[GUIDANCE, "english"]]),
        (VOICES % f"[{IN_THE_CLOUD}, {GERMAN}]", []),
        ("window.said = []; delete window.speechSynthesis;", []),
    ],
    ids=["its own voice", "none of its own for the language", "no speech at all"],
)
def test_a_small_child_is_read_to_only_by_the_devices_own_voice(device, host, script, said):
    tablet = device()
    tablet.add_init_script(script)
    tab = Tab(tablet, host.address)
    tab.tap(tab.named("players"), "New player", tab.named("small"), "Done", "Girders", "Start")
    tab.wait_for_screen("SmallPlay")
    tab.named("girders.hint").wait_for()
    heard = tab.page.evaluate("window.said")
    assert ([each for each in heard if each[0] == GUIDANCE], bool(heard), tab.errors) == (said, bool(said), [])
