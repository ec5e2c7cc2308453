"""The report's charts and maps as SVG and PNG files, drawn from the page's own specs and rows."""

import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import vl_convert
from markupsafe import escape

from apura.report.audit_report.contents import Contents
from apura.report.audit_report.geometry import feature_of, frame_around
from apura.report.audit_report.packing import Row, rows
from apura.report.audit_report.section import Spec
from apura.report.destination import SIGNATURE, refuse_foreign
from apura.sources.files import drafting

PNG_SCALE = 2
PNG_HEADER_BYTES = 33
NO_MARKS: dict[str, list[Row]] = {"areas": [], "outlines": [], "dots": [], "rings": []}


@dataclass(frozen=True)
class Picture:
    figure: str
    datasets: dict[str, list[Row]]
    params: dict[str, Any]
    municipality: Row | None = None


def write_pictures(
    contents: Contents, folder: Path, municipalities: Sequence[Row], overwrite: bool
) -> list[Path]:
    """The overview's figures, and those of the municipalities' own pages."""
    pictures = [*_overview(contents)]
    for municipality in municipalities:
        pictures += _own(contents, municipality)
    stems = [folder / contents.file_stem(one.figure, one.municipality) for one in pictures]
    paths = [stem.with_name(stem.name + suffix) for stem in stems for suffix in (".svg", ".png")]
    for path in paths:
        refuse_foreign(path, overwrite)
    files = (content for picture in pictures for content in _draw(contents, picture))
    for path, content in zip(paths, files, strict=True):
        with drafting(path) as draft:
            draft.write_bytes(content)
    return paths


def _overview(contents: Contents) -> Iterator[Picture]:
    for name, figure in contents.figures.items():
        if not figure["legend"] and (found := rows(contents.tables.get(figure["table"], {}))):
            yield Picture(name, {"rows": found}, {"a": "", "b": ""})
    if not (drawn := contents.map):
        return
    tests = {row["municipality_id_tse"]: row for row in rows(contents.tables.get("tests", {}))}
    facts = {
        row["municipality_id_tse"]: row | tests.get(row["municipality_id_tse"], {})
        for row in rows(contents.tables["municipalities"])
    }
    shapes = [feature_of(path) for path in drawn["paths"]]
    marks = NO_MARKS | {
        "outlines": [feature_of(path) for path in drawn["borders"]],
        "rings": [
            {"x": (left + right) / 2, "y": (top + bottom) / 2}
            for code, (left, top, right, bottom) in zip(drawn["ids"], drawn["frames"], strict=True)
            if facts[code].get("is_flagged")
        ],
    }
    for layer in drawn["layers"]:
        areas = [
            shape | {"shade": facts[code].get(f"shade_{layer}")}
            for code, shape in zip(drawn["ids"], shapes, strict=True)
        ]
        yield Picture(layer, marks | {"areas": areas}, {"frame": frame_around(drawn["frames"])})


def _own(contents: Contents, municipality: Row) -> Iterator[Picture]:
    code = municipality["municipality_id_tse"]
    for name, figure in contents.figures.items():
        if not figure["legend"] and (found := contents.details_of(figure["table"], code)):
            yield Picture(name, {"rows": found}, contents.finalists(municipality), municipality)
    places = [place for place in contents.details_of("places", code) if place["x"] is not None]
    if not places:
        return
    shades = {_key(test): test["shade"] for test in contents.details_of("place_tests", code)}
    dots = [
        place | {"shade": shades.get(place["analysed_with"] or _key(place))} for place in places
    ]
    paths = zip(contents.map["ids"], contents.map["paths"], strict=True) if contents.map else ()
    marks = NO_MARKS | {
        "dots": sorted(dots, key=lambda place: place["shade"] or 0),
        "outlines": [feature_of(path) for drawn, path in paths if drawn == code],
    }
    frame = frame_around([[place["x"], place["y"]] * 2 for place in places])
    yield Picture("places", marks, {"frame": frame}, municipality)


def _key(place: Row) -> str:
    return f"{place['zone']} {place['place_number']}"


def _draw(contents: Contents, picture: Picture) -> tuple[bytes, bytes]:
    figure = contents.figures[picture.figure]
    values = picture.params | {"subject": contents.subject(picture.municipality)}
    spec: Spec = figure["spec"] | figure["saved"]
    spec |= {
        "datasets": picture.datasets,
        "params": [{"name": name, "value": value} for name, value in values.items()],
    }
    svg = vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])
    title = f"<title>{escape(spec['title']['text'])}{SIGNATURE}</title>"
    signed = re.sub("<svg[^>]*>", lambda opening: opening[0] + title, svg, count=1)
    return signed.encode(), _with_comment(vl_convert.svg_to_png(svg, scale=PNG_SCALE), title)


def _with_comment(png: bytes, comment: str) -> bytes:
    """An iTXt chunk, by which apura later knows the file for its own."""
    chunk = b"iTXtComment\0\0\0\0\0" + comment.encode()
    framed = (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    return png[:PNG_HEADER_BYTES] + framed + png[PNG_HEADER_BYTES:]
