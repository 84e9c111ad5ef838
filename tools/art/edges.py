"""Measures the edges of pictures beyond which the screen goes on in plain colour. The app cannot read its images."""

import io
from pathlib import Path

import msgspec
import numpy as np
from PIL import Image

from spielkiste.device.picture import Picture
from spielkiste.shell.drawing.sheets import Edges, pictures_in

# By folder, how the names of such pictures end. They are at least as wide as half the screen.
CONTINUED = {"launcher": ("room",), "unicorn": ("-far", "-mid", "-near")}
_NARROWEST = 640
_OPAQUE = 250  # lossy compression leaves a little less than 255


def edges_as_json(folder: Path, endings: tuple[str, ...]) -> str:
    """From the bitmaps in that folder."""
    pictures = [each for each in pictures_in(folder).values() if each.name.endswith(endings)]
    edges = {picture.name: _edges_of(picture) for picture in pictures if picture.size[0] >= _NARROWEST}
    return msgspec.json.format(msgspec.json.encode(edges)).decode() + "\n"


def _edges_of(picture: Picture) -> Edges:
    pixels = np.array(Image.open(io.BytesIO(picture.content())).convert("RGBA"))
    solid_rows = 0
    for row in reversed(pixels):
        if row[:, 3].min() < _OPAQUE:
            break
        solid_rows += 1
    solid_height = int(solid_rows * picture.size[1] / len(pixels))
    return Edges(_colour(pixels[0, 0]), _colour(pixels[-2, 0]), solid_height)


def _colour(pixel: np.ndarray) -> str:
    return "#" + pixel[:3].tobytes().hex()
