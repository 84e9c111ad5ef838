"""Every screen in Chromium, by touch, in both languages: python -m tools.web.gallery SITE FOLDER [--phone]"""

from collections.abc import Iterator
from pathlib import Path

import click

from spielkiste.locale import language_codes
from tools.gallery import TOURS
from tools.phones import chromium
from tools.web.hosting import hosting
from tools.web.tablets import PHONE, SMALL_TABLET, Tab, new_device

_DRAW_AND_WAIT = "app.draw(); app.device.link.send(); guide.is_complete(app)"


def visit(tab: Tab, name: str) -> Iterator[str]:
    """After `tab.add_tools`. Each screen is drawn when its name is yielded."""
    tab.python(f"from tools.web import guide; tour = guide.tour_from_the_start(app, '{name}')")
    while (shot := tab.python("next(tour, None)")) is not None:
        while not tab.python(_DRAW_AND_WAIT):
            tab.page.wait_for_timeout(20)
        assert not tab.errors, tab.errors
        if shot:
            yield shot


@click.command()
@click.argument("site", type=click.Path(exists=True, path_type=Path))
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--phone", is_flag=True, help="At 844 × 390, and not at 1024 × 768.")
@click.option("--only", type=click.Choice(list(TOURS)), multiple=True)
@click.option("--lang", type=click.Choice(language_codes()), multiple=True)
def main(site: Path, folder: Path, phone: bool, only: tuple[str, ...], lang: tuple[str, ...]) -> None:
    with hosting(site) as host, chromium() as browser:
        for language in lang or language_codes():
            with new_device(browser, PHONE if phone else SMALL_TABLET, language, service_workers="block") as device:
                tab = Tab(device, host.address).wait_for_start()
                tab.add_tools()
                for name in only or TOURS:
                    for shot in visit(tab, name):
                        tab.page.screenshot(path=folder / f"{name}-{shot}.{language}.png", scale="css")
                        if cut := tab.python("', '.join(app.canvas.overflowed)"):
                            click.echo(f"Is cut by {name}-{shot}: {cut}")
                            tab.python("app.canvas.overflowed.clear()")


if __name__ == "__main__":
    main()
