import pytest

from spielkiste.locale import LANGUAGES, set_language
from spielkiste.shell.controls import DIRECTIONS
from spielkiste.shell.widgets.choice import Slider
from spielkiste.shell.widgets.form import nearest_toward
from tools.gallery import TOURS


def out_of_reach_of_the_arrows(form):
    """A screen without a focus, such as a level in play, has keys of its own instead."""
    usable = form.usable()
    reached = [form.focus] if form.focus else list(usable)
    for widget in reached:
        for name in ("up", "down") if isinstance(widget, Slider) else DIRECTIONS:
            index = nearest_toward(widget.rect, [other.rect for other in usable], DIRECTIONS[name])
            neighbour = usable[(usable.index(widget) + sum(DIRECTIONS[name])) % len(usable) if index is None else index]
            if neighbour not in reached:
                reached.append(neighbour)
    return [widget.name for widget in usable if widget not in reached]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tour", TOURS)
def test_no_text_overflows_and_every_widget_is_big_enough_and_within_reach(start, tour, language):
    set_language(language)
    driver = start()
    for shot in TOURS[tour](driver):
        driver.app.draw()
        assert not driver.app.window.canvas.overflowed, shot
        assert [widget.name for widget in driver.scene.widgets if widget.rect.height < 44] == [], shot
        assert out_of_reach_of_the_arrows(driver.scene) == [], shot
