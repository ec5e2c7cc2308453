"""Which municipalities are neighbours, from IBGE's boundaries.

Neighbours are always in the same state: a state border is where governors' races and electoral
courts change, and each state has effects of its own. One with no boundary has no neighbours.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pandas as pd
import shapely
from scipy.spatial import KDTree

from apura.audit.municipalities.elections import Election
from apura.audit.settings import AuditSettings, Neighbours
from apura.stats.deviations.field import Field, make_field
from apura.warehouse.database import query
from apura.warehouse.workspace import Workspace

BLOCK_SIZE = 12


@dataclass(frozen=True)
class Geography:
    """`touching` (pairs, 2) and the index of `centres` (x, y) hold IBGE ids."""

    touching: np.ndarray
    centres: pd.DataFrame

    def positions(self, election: Election) -> np.ndarray:
        """(units, 2), NaN without a boundary."""
        return self.centres.reindex(_ids(election)).to_numpy()

    def edges(self, election: Election, settings: AuditSettings) -> np.ndarray:
        """(pairs, 2) row numbers, each pair once."""
        if settings.neighbours == Neighbours.NEAREST:
            pairs = self._nearest(election, settings.nearest_count)
        else:
            row = pd.Series(np.arange(len(election.rows))).groupby(_ids(election)).first()
            pairs = row.reindex(self.touching.ravel(), fill_value=-1).to_numpy().reshape(-1, 2)
        low, high = np.sort(pairs[(pairs >= 0).all(axis=1)], axis=1).T
        state, size = election.state_number, len(election.rows)
        is_edge = (low != high) & (state[low] == state[high])
        return np.column_stack(np.divmod(np.unique((low * size + high)[is_edge]), size))

    def field(self, election: Election, settings: AuditSettings) -> Field:
        return _field(len(election.rows), self.edges(election, settings).tobytes())

    def blocks(self, election: Election) -> np.ndarray:
        """Number compact blocks of neighbours, by halving each state across its longer side."""
        positions = pd.DataFrame(self.positions(election))
        centres = positions.groupby(election.state_number).transform("mean")
        points = positions.fillna(centres).fillna(0).to_numpy()
        pending = list(positions.groupby(election.state_number).indices.values())
        block, count = np.empty(len(points), int), 0
        while pending:
            rows = pending.pop()
            if len(rows) <= BLOCK_SIZE:
                block[rows], count = count, count + 1
            else:
                along = points[rows, np.ptp(points[rows], axis=0).argmax()]
                pending += np.array_split(rows[np.argsort(along, kind="stable")], 2)
        return block

    def _nearest(self, election: Election, count: int) -> np.ndarray:
        points, pairs = self.positions(election), [np.empty((0, 2), int)]
        for state in np.unique(election.state_number):
            rows = np.flatnonzero((election.state_number == state) & np.isfinite(points[:, 0]))
            if len(rows) > 1:
                found = KDTree(points[rows]).query(points[rows], min(count + 1, len(rows)))[1]
                pairs.append(np.column_stack([rows.repeat(found.shape[1]), rows[found.ravel()]]))
        return np.vstack(pairs)


@lru_cache(maxsize=2)
def _field(size: int, edges: bytes) -> Field:
    """Elections and variants of the model mostly have the same map."""
    return make_field(np.arange(size), np.frombuffer(edges, int).reshape(-1, 2))


def load_geography(workspace: Workspace) -> Geography:
    found = query(workspace, "from marts.dim_municipality_boundaries order by municipality_id_ibge")
    shapes = shapely.from_geojson(found["geometry_geojson"].to_numpy(object), on_invalid="ignore")
    shapes = shapely.make_valid(shapes)
    has_area = shapely.area(shapes) > 0
    ids, shapes = found["municipality_id_ibge"].to_numpy(int)[has_area], shapes[has_area]
    longitude, latitude = shapely.get_coordinates(shapely.centroid(shapes)).T
    centres = pd.DataFrame({"x": longitude, "y": latitude}, index=ids)
    return Geography(ids[shapely.STRtree(shapes).query(shapes, "intersects").T], centres)


def _ids(election: Election) -> np.ndarray:
    return election.rows["municipality_id_ibge"].fillna(-1).to_numpy(int)
