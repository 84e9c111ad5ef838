"""The site, in real browsers: python run.py test tests/browser"""

import pytest
from playwright.sync_api import expect

from tools import phones
from tools.web import packages
from tools.web.hosting import hosting
from tools.web.site import build_site
from tools.web.tablets import PATIENCE, SMALL_TABLET, Tab, new_device

# The app runs several ticks in such a frame. Without a graphics card, drawing is most of what a test costs.
FEWER_FRAMES = """
const usualRequest = requestAnimationFrame;
window.requestAnimationFrame = (callback) => setTimeout(() => usualRequest(callback), 60);
"""

expect.set_options(timeout=PATIENCE)


def pytest_collection_modifyitems(items):
    for item in items:
        item.add_marker(pytest.mark.timeout(600))  # the first one builds the site


@pytest.fixture(scope="session")
def site(require, tmp_path_factory):
    require(packages.PROGRAMS)
    folder = tmp_path_factory.mktemp("site")
    build_site(folder)
    return folder


@pytest.fixture
def host(site):
    with hosting(site) as host:
        yield host


@pytest.fixture(scope="session")
def browser(require):
    require(phones.PROGRAMS)
    with phones.chromium() as browser:
        yield browser


@pytest.fixture
def device(browser):
    """Makes a tablet. Unless a test is about that, it does not copy the whole site for offline use."""
    made = []

    def device(model=SMALL_TABLET, language="en", service_workers="block"):
        made.append(new_device(browser, model, language, service_workers=service_workers))
        made[-1].add_init_script(FEWER_FRAMES)
        return made[-1]

    yield device
    for context in made:
        context.close()


@pytest.fixture
def tab(device, host):
    tab = Tab(device(), host.address).wait_for_start()
    yield tab
    assert tab.errors == []
