import pytest

from spielkiste.girders.play.looks import titles_by_look
from spielkiste.girders.screens.level_map import EMBLEM_WIDTH
from spielkiste.girders.screens.look import LOOK_NAMES
from spielkiste.locale import languages, set_language
from tools.art import girders


def test_every_chapter_has_a_name_and_all_its_pictures():
    assert list(titles_by_look()) == list(LOOK_NAMES) == list(girders.LOOKS)
    pictures = girders.pictures()
    for look in LOOK_NAMES:
        room = [f"{look}-{part}" for part in ("backdrop", "border", "wall-0", "wall-1", "wall-2", "wall-top")]
        assert {*room, f"chapter-{look}", f"scene-{look}", f"scene-{look}-toy-0"} <= pictures.keys()


@pytest.mark.parametrize("language", languages())
def test_each_tab_has_room_for_its_picture_and_its_name_in_large_text(driver, language):
    set_language(language)
    driver.app.change_preferences(lambda preferences: setattr(preferences, "large_text", True))
    driver.click("girders", "levels")
    assert min(driver.widget(look).rect.width for look in LOOK_NAMES) > EMBLEM_WIDTH
    assert not driver.app.canvas.overflowed
