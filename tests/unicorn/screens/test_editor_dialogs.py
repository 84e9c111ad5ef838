"""The editor's dialogs: a level's look, a part's settings, a sign, and the help."""

from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from spielkiste.device.events import ElementEdited
from spielkiste.locale import set_language
from spielkiste.shell.drawing.sheets import SHELL_PICTURES, pictures_in
from spielkiste.unicorn.play.campaign import Stage, stage_named
from spielkiste.unicorn.play.editing.blank import blank_level
from spielkiste.unicorn.play.editing.changes import is_same, with_part
from spielkiste.unicorn.play.editing.draft import Draft
from spielkiste.unicorn.play.editing.looks import chosen_in, look_choices, with_chosen
from spielkiste.unicorn.play.editing.placing import new_part
from spielkiste.unicorn.play.editing.settings import options_for, step_above, step_below, steps_of
from spielkiste.unicorn.play.editing.wording import with_words
from spielkiste.unicorn.play.tiled.objects import ATTACK, CLASSES, LONGEST_SIGN, SIGN_PICTURES, SPEED
from spielkiste.unicorn.play.tiled.parts import points_of, settings_of, with_value
from spielkiste.unicorn.play.tiled.reader import parse_map, read_map
from spielkiste.unicorn.play.tiled.writer import format_map
from spielkiste.unicorn.rules.level import Look, Patrol, Platform, Sign
from spielkiste.unicorn.rules.properties import Choice, Number
from spielkiste.unicorn.rules.toys import kinds
from spielkiste.unicorn.rules.toys.geyser import Geyser
from spielkiste.unicorn.screens.editor.help import help_pages
from spielkiste.unicorn.screens.editor.look_choices import ASPECTS
from spielkiste.unicorn.screens.editor.look_chooser import open_look_chooser
from spielkiste.unicorn.screens.editor.setting_looks import SETTING_LOOKS, look_of, option_pieces
from spielkiste.unicorn.screens.editor.settings import open_settings
from spielkiste.unicorn.screens.level_screen import music_of
from spielkiste.unicorn.screens.look import THEME
from spielkiste.unicorn.screens.routes import Routes
from spielkiste.unicorn.screens.signs import words_on
from tools import editing
from tools.gallery.unicorn_dialogs import set_up_a_new
from tools.hands import Finger, Gamepad

PICTURES = pictures_in(SHELL_PICTURES) | pictures_in(THEME.pictures)
SETTINGS = [(part, each) for part in (new_part(name, (12, 12)) for name in CLASSES) for each in settings_of(part)]
TYPED = [
    "{} {0} {x.y} {{ %s \\n", "[a] ]] \"'<&>&amp; <!-- -->", "🦄👨‍👩‍👧 שלום", "W" * LONGEST_SIGN, "{jump}" * 40, "a  b",
]  # fmt: skip


def open_editor(driver, level=None):
    """Also returns all that gets kept."""
    kept = []
    driver.draws = False
    editor = editing.open_editor(driver, Draft(level or blank_level(), kept.append))
    return editor, kept


def open_the_dialog_of(driver, part, level=None):
    editor, kept = open_editor(driver, level or with_part(blank_level(), part))
    x, y = points_of(part)[0]
    editor.toolbox.select_at((x, y if isinstance(part, Platform) else y - 0.5))
    open_settings(driver.app, editor, part)
    return editor, kept


def read_back(level):
    file = parse_map(format_map(level), Path("level.tmx"))
    assert file.warnings == []
    return file.level


def test_every_value_of_a_map_has_its_name_its_own_picture_and_its_tune():
    assert ASPECTS.keys() == look_choices().keys()
    for name, values in look_choices().items():
        assert ASPECTS[name].names().keys() == set(values)
        for theme in look_choices()["theme"]:
            usual = chosen_in(blank_level()) | {"theme": theme}
            levels = [with_chosen(blank_level(), usual | {name: value}) for value in values]
            cards = {tuple(piece.picture for piece in ASPECTS[name].pieces(level)) for level in levels}
            assert len(cards) == len(values)
            assert {ASPECTS[name].picture.format(theme=theme)}.union(*cards) <= PICTURES.keys()
            assert all((THEME.sounds / f"{music_of(level)}.ogg").is_file() for level in levels)


def test_each_choice_of_look_is_kept_at_once_and_a_visit_is_one_step(start):
    driver = start(kind=Gamepad)
    editor, kept = open_editor(driver)
    open_look_chooser(driver.app, editor)
    driver.click("theme:sky", "weather", "weather:fizz", "weather:rain", "tune", "tune:second")
    assert (kept[-1].theme, kept[-1].look) == ("sky", Look(weather="rain", tune="second"))
    assert driver.scene.music == "music-sky-2"
    assert driver.scene.animating
    driver.click("landmark", "earlier", "landmark:soda-rocket")
    driver.press("back")
    assert driver.scene is editor
    assert editor.draft.level.look == Look(weather="rain", tune="second", landmark="soda-rocket")
    editor.draft.undo()
    assert is_same(editor.draft.level, blank_level())
    assert not editor.draft.can_undo


def test_the_level_makes_room_for_the_t_rex_and_a_visit_that_changes_nothing_is_no_step(driver):
    editor, _kept = open_editor(driver)
    editor.draft.change(replace(blank_level(), theme="canyon"))
    open_look_chooser(driver.app, editor)
    driver.click("waiting", "waiting:t-rex")
    assert editor.draft.level.width == editor.draft.level.goals[0][0] + 7
    driver.click("waiting:", "waiting:", "done")
    assert is_same(editor.draft.level, replace(blank_level(), theme="canyon"))
    editor.draft.undo()
    assert not editor.draft.can_undo


def test_the_chooser_opens_without_the_landmarks_and_holds_its_cards_small(driver):
    editor, _kept = open_editor(driver)
    open_look_chooser(driver.app, editor)
    needs = [need for widget in driver.scene.widgets for need in widget.needs()]
    sheets = {PICTURES[need.name].sheet.stem for need in needs}
    assert sheets == {"forest", "canyon", "sky", "props", "icon"}
    assert max(PICTURES[need.name].size[0] * need.zoom for need in needs) < 300


def test_every_setting_has_its_name_and_its_pictures():
    for part, setting in SETTINGS:
        look = look_of(part, setting)
        assert look in SETTING_LOOKS.values(), setting
        assert look.picture in PICTURES
        for option in options_for(part, setting) if isinstance(setting, Choice) else ():
            assert option in look.options
            assert option_pieces(part, setting, option)[0].picture in PICTURES


def test_the_reader_takes_every_value_on_offer_and_no_range_takes_many_presses():
    for part, setting in SETTINGS:
        values = steps_of(setting) if isinstance(setting, Number) else options_for(part, setting)
        assert setting.default in values
        assert len(values) <= 24
        level = blank_level()
        for value in values[:: 1 if isinstance(setting, Choice) else len(values) - 1]:
            level = with_part(level, with_value(part, setting, value))
        assert is_same(read_back(level), level)
        if isinstance(setting, Number):
            assert (step_below(setting, setting.low), step_above(setting, setting.high)) == (None, None)


def test_a_boss_in_the_air_is_not_offered_a_charge_unless_it_has_one():
    airship = new_part("airship", (12, 8))
    assert "charge" not in options_for(airship, ATTACK)
    assert "charge" in options_for(airship._replace(attack="charge"), ATTACK)
    assert options_for(new_part("tower", (12, 12)), ATTACK) == ["", *ATTACK.options]


def test_an_odd_number_stays_until_it_is_changed_and_a_tap_beside_the_panel_closes_it(start):
    driver = start(kind=Finger)
    editor, kept = open_the_dialog_of(driver, replace(new_part("platform", (8, 12)), speed=2.35))
    driver.click("width:plus")
    assert (kept[-1].platforms[0].width, kept[-1].platforms[0].speed) == (4, 2.35)
    assert driver.scene.meters["speed"].words == "2.35"
    assert step_below(SPEED, 2.35) == 2
    driver.click("speed:plus")
    driver.click_at(editor.sheet.rect.centre)
    assert driver.scene is editor
    assert editor.toolbox.selected.speed == 2.5
    assert editor.draft.level.rows == blank_level().rows


def test_a_press_too_many_stays_on_its_stepper_and_no_seconds_is_stays_open(start):
    driver = start(kind=Gamepad)
    editor, _kept = open_editor(driver)
    set_up_a_new(driver, editor, "target", (8, 9))
    driver.click("seconds:plus", "seconds:plus")
    assert driver.scene.meters["seconds"].words == "2 seconds"
    driver.click("seconds:minus")
    driver.press("accept", "accept", "accept")
    assert driver.scene.meters["seconds"].words == "Stays open"
    assert editor.draft.level.toys[0].seconds == 0


@pytest.mark.parametrize("row", [0, 7, 12])
def test_the_largest_panel_leaves_its_part_in_sight(driver, row):
    editor, _kept = open_editor(driver)
    set_up_a_new(driver, editor, "airship", (20, row))
    foot = editor.sheet.view.from_level(*editor.toolbox.selected.start)
    assert editor.sheet.rect.contains(foot)
    assert driver.scene.frame.distance_to(foot) > editor.sheet.view.tile / 2


def test_one_enemy_too_many_is_refused_with_the_reason(driver):
    crowd = [Patrol("paparazzo", ((20.5, 13.0),), count) for count in (20, 20, 20, 20, 20, 17)]
    group = new_part("paparazzi", (8, 12))
    editor, kept = open_the_dialog_of(driver, group, replace(blank_level(), patrols=(*crowd, group)))
    driver.click("count:plus")
    assert kept == []
    assert "120 enemies" in driver.scene.spoken[0]
    driver.click("count:minus")
    assert (editor.toolbox.selected.count, editor.sheet.refusal) == (2, None)


def test_a_new_property_of_a_toy_works_without_a_line_in_the_editor(driver, monkeypatch):
    @dataclass(frozen=True)
    class Fancy(Geyser):
        tilt: float
        flavour: str

    news = Number("tilt", default=0, low=-30, high=30), Choice("flavour", "lime", ("lime", "cola"))
    monkeypatch.setitem(kinds.BY_CLASS, Fancy, kinds.ToyKind(Fancy, news))
    monkeypatch.setitem(kinds._NAMES, Fancy, "geyser")
    _editor, kept = open_the_dialog_of(driver, Fancy((8.5, 13.0), 6.0, 0.0, 0.0, "lime"))
    driver.click("tilt:minus", "flavour:cola")
    driver.app.draw()
    assert (kept[-1].toys[0].tilt, kept[-1].toys[0].flavour) == (-1, "cola")


def test_a_sign_is_written_by_gamepad_kept_letter_by_letter_and_undone_at_once(start):
    driver = start(kind=Gamepad)
    editor, kept = open_the_dialog_of(driver, new_part("sign", (8, 12)))
    driver.write("words", "Hi")
    assert kept[-1].signs[0].text == "Hi"
    driver.click("earlier", f"picture:{SIGN_PICTURES[-1]}", "done")
    assert editor.toolbox.selected == Sign((8.5, 13.0), "Hi", {}, SIGN_PICTURES[-1]) == kept[-1].signs[0]
    editor.draft.undo()
    assert not editor.draft.can_undo


def test_a_key_goes_into_a_signs_words_whole_or_not_at_all(driver):
    _editor, kept = open_the_dialog_of(driver, new_part("sign", (8, 12)))
    driver.click("key:horn")
    assert kept[-1].signs[0].text == "{horn}"
    driver.write("words", "a" * (LONGEST_SIGN - 3))
    driver.click("key:pink")
    assert kept[-1].signs[0].text == "a" * (LONGEST_SIGN - 3)


def test_the_keyboard_on_the_screen_writes_sentences_on_a_sign(start):
    driver = start(kind=Finger)
    _editor, kept = open_the_dialog_of(driver, new_part("sign", (8, 12)))
    driver.click("words", "g", "o", ",", "space", "g", "o", "!", "space", "u", "p", "?")
    assert kept[-1].signs[0].text == "Go, go! Up?"


def test_a_sign_never_has_neither_words_nor_a_picture(driver):
    _editor, kept = open_the_dialog_of(driver, Sign((8.5, 13.0), "", {}, "lob"))
    assert not driver.widget("picture:").enabled
    driver.write("words", "Go")
    driver.click("picture:")
    assert kept[-1].signs[0].picture == ""
    driver.send(ElementEdited("words", " \u200b "))
    assert (kept[-1].signs[0].text, kept[-1].signs[0].picture) == ("", "lob")


def test_a_sign_keeps_its_translations_until_its_words_change(driver):
    set_language("de")
    _editor, kept = open_the_dialog_of(driver, Sign((8.5, 13.0), "Jump", {"de": "Spring", "fr": "Saute"}))
    assert driver.widget("words").value == "Spring"
    driver.click("picture:jump")
    assert kept[-1].signs[0].translations == {"de": "Spring", "fr": "Saute"}
    driver.write("words", "Hopp")
    assert (kept[-1].signs[0].text, kept[-1].signs[0].translations) == ("Hopp", {})


def test_a_shipped_sign_shows_its_german_words(driver):
    set_language("de")
    level = read_map(stage_named("first-gallop").path).level
    sign = level.signs[0]
    _editor, kept = open_the_dialog_of(driver, sign, level)
    assert driver.widget("words").value == words_on(sign) != sign.text
    driver.click("done")
    assert kept == []


def test_whatever_is_typed_comes_back_from_the_map():
    sign = new_part("sign", (8, 12))
    assert [with_words(sign, typed).text for typed in TYPED] == TYPED
    for typed in [*TYPED, " a\u0308\x00\uffff\ud800\t ", "\u0958" * LONGEST_SIGN]:
        level = with_part(blank_level(), with_words(sign, typed))
        assert read_back(level).signs == level.signs


def test_whatever_is_typed_fits_on_the_screen_in_play(start):
    driver = start(kind=Finger)
    driver.draws = False
    driver.app.change_preferences(lambda preferences: setattr(preferences, "large_text", True))
    signs = tuple(Sign((2.5, 13.0), typed, {}, "run") for typed in TYPED)
    file = parse_map(format_map(replace(blank_level(), signs=signs)), Path("level.tmx"))
    driver.open(Routes).play_map(Stage("level", Path("level.tmx")), file)
    play = driver.scene
    for sign in file.level.signs:
        play.reading = play.reading._replace(sign=sign)
        driver.app.draw()
        assert play.notice.message == sign.text
        assert not play.notice.has_keys
        assert driver.app.canvas.bounds.encloses(play.notice_place)
    assert driver.app.canvas.overflowed == set()


def test_the_help_is_worded_for_the_device_in_use(driver):
    def words_on_the_first_page():
        driver.app.push(help_pages(driver.app))
        driver.app.draw()
        return " ".join(driver.scene.spoken)

    open_editor(driver)
    driver.pad("X")
    assert "Hold [Y]" in words_on_the_first_page()
    driver.finger_down((0, 0))
    assert "Two fingers" in words_on_the_first_page()
