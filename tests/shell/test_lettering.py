import pytest
from PIL import ImageChops, ImageOps

from spielkiste.device.desktop import fonts as system
from spielkiste.geometry import Rect
from spielkiste.shell.drawing import text
from spielkiste.shell.drawing.fonts import HEADING_LETTERS, Face
from spielkiste.shell.drawing.text import HEADING, Style
from tools import fonts

LARGE = Style(40, colour="#000000")


@pytest.fixture
def written(start):
    """Returns a line's picture, light on black."""
    driver = start((1280, 720))

    def written(words, style=LARGE):
        canvas = driver.app.canvas
        canvas.fill(canvas.bounds, "#ffffff")
        canvas.text(words, 20, 50, style)
        return ImageOps.invert(driver.picture(Rect(0, 0, 1280, 100)).convert("L"))

    return written


def test_a_line_is_kerned():
    apart = sum(text.width_of(letter, LARGE) for letter in "AVATAR")
    assert text.width_of("AVATAR", LARGE) < 0.96 * apart


@pytest.mark.parametrize("size", [11, 21, 42.5, 84])
def test_a_line_is_as_wide_as_it_was_measured(written, size):
    style = Style(size, colour="#000000")
    left, _top, right, _bottom = written("Wo ist Mia?", style).getbbox()
    assert right - left == pytest.approx(text.width_of("Wo ist Mia?", style), abs=2 + size / 15)


@pytest.mark.parametrize("heading", ["Zwycięstwo", "Oyuna başla", "Привет"])
def test_a_heading_with_a_letter_that_fredoka_lacks_is_all_in_nunito(written, heading):
    assert written(heading, HEADING) == written(heading, Style(HEADING.size, Face.BOLD))


def test_all_lines_of_such_a_heading_are_in_nunito(driver, monkeypatch):
    styles = []
    monkeypatch.setattr(driver.app.canvas, "text", lambda line, x, y, style, align: styles.append(style.face))
    driver.app.canvas.paragraph("Nowa gra\nZwycięstwo", Rect(0, 0, 500, 200), HEADING)
    assert styles == [Face.BOLD, Face.BOLD]


@pytest.mark.parametrize("heading", ["Größte Würfel", "Início", "Mia 😀"])
def test_other_headings_stay_in_fredoka(heading):
    assert HEADING.suited_to(heading).face is Face.HEADING


def test_the_list_of_fredokas_letters_is_that_of_the_font():
    assert HEADING_LETTERS.read_text(encoding="utf-8") == fonts.letters_of(Face.HEADING.file)


def test_a_letter_that_our_fonts_lack_comes_from_whichever_of_the_systems_has_it(monkeypatch):
    fredoka, nunito = str(Face.HEADING.file), str(Face.TEXT.file)
    monkeypatch.setattr(system, "_system_fonts", lambda: [__file__, fredoka, nunito])  # the first is damaged
    system._font_for.cache_clear()
    runs = system.runs_of("aЖЖb", fredoka)
    system._font_for.cache_clear()
    assert runs == [("a", fredoka), ("ЖЖ", nunito), ("b", fredoka)]


@pytest.mark.parametrize("name", ["Jörg", "Привет", "a\0b", "日本語", "\ud800x", "😀", "\u0308x", "x" * 600])
def test_any_name_can_be_drawn(written, name):
    left, _top, right, _bottom = written(name, HEADING).getbbox()
    assert right - left > 4


@pytest.mark.parametrize("nothing", ["", " ", "\u200b", "\0"])
def test_a_line_without_letters_draws_nothing(written, nothing):
    assert written(nothing).getbbox() is None


def test_an_umlaut_that_is_split_is_drawn_as_one_letter(written):
    assert written("Jo\u0308rg") == written("Jörg")


def test_an_emoji_that_no_font_has_is_not_a_box(written):
    emoji = written("\U0001faf0")
    assert emoji != written("\U000f0000")
    assert written("\U0001faf0\ufe0f\U0001f3fd") == emoji


def test_only_a_style_for_keys_draws_brackets_as_a_key(written):
    plain, key = written("[A]"), written("[A]", LARGE.with_keys())
    left, top, right, _bottom = key.getbbox()
    above_the_letter = (left + right) // 2, top + 1
    assert (plain.getpixel(above_the_letter), key.getpixel(above_the_letter) > 100) == (0, True)


def test_the_words_before_a_key_stay_where_they_were(written):
    difference = ImageChops.difference(written("Press [A]"), written("Press [A]", LARGE.with_keys()))
    assert difference.point(lambda shade: shade > 100).getbbox()[0] >= 19 + text.width_of("Press ", LARGE)


def test_a_centred_text_has_no_lone_last_word():
    style = Style()
    width = text.width_of("one two three four five", style) + 1
    assert text.wrap("one two three four five six", style, width) == ("one two three four five", "six")
    assert text.wrap_evenly("one two three four five six", style, width) == ("one two three", "four five six")


def test_wrapped_lines_fit_even_a_word_without_spaces():
    lines = text.wrap("a few words and " + "x" * 90, Style(), 200)
    assert all(text.width_of(line, Style()) <= 200 for line in lines)
    assert "".join(lines).count("x") == 90


def test_a_cut_text_keeps_as_much_as_fits():
    cut = text.elide("Wolfgang Amadeus", LARGE, 200)
    longer = "Wolfgang Amadeus"[: len(cut)] + "…"
    assert text.width_of(cut, LARGE) <= 200 < text.width_of(longer, LARGE)
