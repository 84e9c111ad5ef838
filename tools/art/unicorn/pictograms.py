"""What the signs say, in pictures, for a child who cannot read yet."""

import re

from tools.art import svg
from tools.art.unicorn.drawing import inked, parts

SIZE = 120, 72


def pictures() -> dict[str, str]:
    """One for each group of the sheet whose id is `pictogram-NAME`."""
    sheet = parts("pictograms")
    names = re.findall(r'<g id="(pictogram-[\w-]+)"', sheet)
    return {name: svg.document(*SIZE, inked(svg.use(name), 1.4), sheet) for name in names}
