"""Loads a map, tileset, template or project, XML or JSON, in the shape of Tiled's JSON."""

import json
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from spielkiste.locale import _
from spielkiste.storage.errors import DamagedFileError
from spielkiste.storage.text import read_text
from spielkiste.unicorn.play.tiled import limits

Document = dict[str, Any]

_LAYER_TYPES = {"layer": "tilelayer", "objectgroup": "objectgroup", "group": "group"}


def load_document(path: Path) -> Document:
    """Raises FileError."""
    return parse_document(read_text(path, limits.FILE_SIZE), path)


def parse_document(text: str, path: Path) -> Document:
    """`path` is only for the messages. Raises FileError."""
    text = text.lstrip()
    if "<!ENTITY" in text or "<!ATTLIST" in text:
        raise DamagedFileError(path, _("XML entities are not allowed in a map"))
    # Counted in the text, since parsing would take ten times its size in memory.
    if text.count("<") + text.count("{") + text.count("[") > limits.ELEMENTS.most:
        raise DamagedFileError(path, limits.ELEMENTS.cause)
    if text.count(",") > limits.TILES.most + limits.ELEMENTS.most:
        raise DamagedFileError(path, limits.TILES.cause)
    try:
        if text.startswith("<"):
            return _from_xml(ElementTree.fromstring(text))
        if text.startswith("{"):
            return dict(json.loads(text))
    except ElementTree.ParseError as error:
        line, _column = error.position
        raise DamagedFileError(path, _("the XML is broken ({detail})").format(detail=error), line) from error
    except json.JSONDecodeError as error:
        cause = _("the JSON is broken ({detail})").format(detail=error.msg)
        raise DamagedFileError(path, cause, error.lineno) from error
    except RecursionError as error:
        raise DamagedFileError(path, _("its groups are nested hundreds deep")) from error
    except ValueError as error:
        raise DamagedFileError(path, _("a number in it has thousands of digits")) from error
    raise DamagedFileError(path, _("this is not a Tiled map"))


def _from_xml(element: Element) -> Document:
    document: Document = dict(element.attrib)
    if element.tag in ("map", "template"):
        document["type"] = element.tag
    for child in element:
        match child.tag:
            case "layer" | "objectgroup" | "group":
                _append(document, "layers", _from_xml(child) | {"type": _LAYER_TYPES[child.tag]})
            case "object" | "tileset" if element.tag == "template":
                document[child.tag] = _from_xml(child)
            case "object" | "tileset" | "tile":
                _append(document, f"{child.tag}s", _from_xml(child))
            case "properties":
                document["properties"] = [{"value": found.text or "", **found.attrib} for found in child]
            case "polyline" | "polygon":
                pairs = (pair.partition(",") for pair in child.get("points", "").split())
                document[child.tag] = [{"x": x, "y": y} for x, _comma, y in pairs]
            case "ellipse":
                document["ellipse"] = True
            case "text":
                document["text"] = {"text": child.text or ""}
            case "tileoffset":
                document["tileoffset"] = dict(child.attrib)
            case "data":
                chunks = [{**chunk.attrib, "data": _tile_data(chunk)} for chunk in child.findall("chunk")]
                document |= {"encoding": "csv", **child.attrib, "chunks": chunks, "data": _tile_data(child)}
    return document


def _append(document: Document, key: str, child: Document) -> None:
    if not isinstance(document.get(key), list):
        document[key] = []
    document[key].append(child)


def _tile_data(element: Element) -> str:
    """The old encoding, with an element for each tile, is turned into CSV."""
    as_csv = ",".join(tile.get("gid", "0") for tile in element.findall("tile"))
    return as_csv or (element.text or "").strip()
