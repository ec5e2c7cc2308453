"""Municipal boundaries as SVG paths, which a browser draws faster than it projects GeoJSON."""

import re
from collections.abc import Sequence
from typing import Any

import duckdb
import numpy as np
import shapely

from apura.report.audit_report.packing import Columns, Row
from apura.warehouse.scope import Scope

UNITS_PER_DEGREE = 5000
# An outline is simplified to this share of its own size, since it is also shown alone.
OUTLINE_TOLERANCE = 1 / 120
MARGIN_SHARE = 0.03
LEAST_MARGIN = 25


def read_map(connection: duckdb.DuckDBPyConnection, scope: Scope) -> dict[str, Any] | None:
    """Paths by TSE code, state borders, the frame, and `scale`, from degrees to map units."""
    found = connection.execute(
        """select municipality_id_tse, state, geometry_geojson
        from marts.dim_municipality_boundaries
        join marts.fct_municipality_changes using (municipality_id_ibge)
        where election_year = $year and state = coalesce($state, state) order by all""",
        {"year": scope.year, "state": scope.state},
    ).fetchnumpy()
    shapes = shapely.from_geojson(np.asarray(found["geometry_geojson"]), on_invalid="ignore")
    is_drawn = shapely.area(shapes) > 0
    if not is_drawn.any():
        return None
    ids, states = found["municipality_id_tse"][is_drawn], found["state"][is_drawn]
    _, south, _, north = shapely.total_bounds(shapes)
    scale = UNITS_PER_DEGREE * np.array([np.cos(np.radians((south + north) / 2)), -1])
    shapes = shapely.transform(shapes[is_drawn], lambda points: points * scale)
    frames = shapely.bounds([_mainland(shape) for shape in shapes])
    return {
        "scale": scale.tolist(),
        "ids": ids.tolist(),
        "frames": frames.round().astype(int).tolist(),
        "paths": _paths(shapes),
        "borders": _paths(_state_shapes(shapes, states), 1 / 400) if len(set(states)) > 1 else [],
    }


def feature_of(path: str) -> Row:
    """One of the map's paths as GeoJSON."""
    steps = (np.array(re.findall(r"-?\d+", ring), int) for ring in path.split("M")[1:])
    rings = [ring.reshape(-1, 2).cumsum(axis=0).tolist() for ring in steps]
    coordinates = [[*ring, ring[0]] for ring in rings]
    return {"type": "Feature", "geometry": {"type": "Polygon", "coordinates": coordinates}}


def frame_around(frames: Sequence[Sequence[float]]) -> list[float]:
    """Left, top, right and bottom, with a margin."""
    low, high = np.min(frames, axis=0)[:2], np.max(frames, axis=0)[2:]
    margin = np.maximum(MARGIN_SHARE * (high - low), LEAST_MARGIN)
    return [*(low - margin).tolist(), *(high + margin).tolist()]


def locate_places(places: Columns, drawn: dict[str, Any] | None) -> Columns:
    """Add each place's `x` and `y` on the map, unless they lie far outside its municipality."""
    scale = drawn["scale"] if drawn else [UNITS_PER_DEGREE, -UNITS_PER_DEGREE]
    points = np.array([places["longitude"], places["latitude"]], float).T * scale
    frames = dict(zip(drawn["ids"], drawn["frames"], strict=True)) if drawn else {}
    found = [frames.get(code, [np.nan] * 4) for code in places["municipality_id_tse"]]
    low, high = np.hsplit(np.array(found, float).reshape(-1, 4), 2)
    is_lost = (np.isnan(points) | (np.abs(points - (low + high) / 2) > high - low)).any(axis=1)
    whole = np.nan_to_num(points).round().astype(int)
    x, y = np.ma.array(whole, mask=np.column_stack([is_lost, is_lost])).T.tolist()
    return places | {"x": x, "y": y}


def _mainland(shape: shapely.Geometry) -> shapely.Geometry:
    """The largest part. An island far out at sea would otherwise shrink the whole map."""
    return max(getattr(shape, "geoms", [shape]), key=lambda part: part.area)


def _state_shapes(shapes: np.ndarray, states: np.ndarray) -> np.ndarray:
    valid = shapely.make_valid(shapes, method="structure", keep_collapsed=False)
    unions = [shapely.union_all(valid[states == state]) for state in np.unique(states)]
    # Holes are lagoons and slivers between neighbours, not borders.
    outlines = (shapely.get_exterior_ring(shapely.get_parts(union)) for union in unions)
    return np.array([shapely.multipolygons(shapely.polygons(rings)) for rings in outlines])


def _paths(shapes: np.ndarray, tolerance: float = OUTLINE_TOLERANCE) -> list[str]:
    simple = shapely.simplify(shapes, tolerance * np.sqrt(shapely.area(shapes)))
    polygons, shape_of_polygon = shapely.get_parts(simple, return_index=True)
    rings, polygon_of_ring = shapely.get_rings(polygons, return_index=True)
    points = shapely.get_coordinates(rings).round().astype(int)
    ends = np.cumsum(shapely.get_num_coordinates(rings))
    paths = [""] * len(shapes)
    for owner, ring in zip(
        shape_of_polygon[polygon_of_ring], np.split(points, ends[:-1]), strict=True
    ):
        steps = " ".join(map(str, (ring[1:-1] - ring[:-2]).ravel().tolist()))
        paths[owner] += f"M{ring[0, 0]} {ring[0, 1]}l{steps}z".replace(" -", "-")
    return paths
