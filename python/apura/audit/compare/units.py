"""The units of one election that a comparison draws both of its sides from."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from apura.audit.municipalities.elections import Election
from apura.audit.municipalities.geography import load_geography
from apura.audit.sections.boxes import load_boxes
from apura.stats.deviations.features import covariate_features
from apura.stats.multilevel.likeness import Arrangement, Located, arrange
from apura.warehouse.database import query
from apura.warehouse.workspace import Workspace

BUILDING = ["municipality_id_tse", "zone", "place_number"]


@dataclass(frozen=True)
class Population:
    """In the arrangement's order. `rows` has the ids, and the `base` that rates are per 100 of.

    `covariates` and `events` are (units, any), and the counts are as in `Units`.
    """

    rows: pd.DataFrame
    first: np.ndarray
    others: np.ndarray
    second: np.ndarray
    covariates: np.ndarray
    events: np.ndarray
    arrangement: Arrangement

    def among(self, keys: pd.DataFrame) -> np.ndarray:
        """Whether each unit is one of those that `keys` lists."""
        own = pd.MultiIndex.from_frame(self.rows[keys.columns])
        return own.isin(pd.MultiIndex.from_frame(keys))

    def traits(self, is_member: np.ndarray, is_other: np.ndarray) -> np.ndarray:
        """What describes the group itself cannot be a control for it."""
        varies = np.ptp(np.nan_to_num(self.covariates[is_other]), axis=0) > 0
        is_elsewhere = self.events[is_other].sum(axis=0) > self.events[is_member].sum(axis=0)
        return np.hstack([self.covariates[:, varies], self.events[:, is_elsewhere]])


class Atlas:
    """Where the municipalities are, and their events, for every election."""

    def __init__(self, workspace: Workspace, state: str | None) -> None:
        self._workspace, self._state = workspace, state
        self._centres = load_geography(workspace).centres
        self._regions = query(workspace, "from marts.dim_states").set_index("state")["region"]
        self._events = query(workspace, "from marts.fct_events")

    def municipalities(self, election: Election) -> Population | None:
        kept = election.within(self._state)
        rows = election.ids[kept].assign(base=election.electorate[kept])
        if rows.empty:
            return None
        ranks = covariate_features(election.covariates[kept].to_numpy(), election.electorate[kept])
        covariates = np.hstack([ranks, election.controls[kept].to_numpy()])
        counts = election.first[kept], election.others[kept], election.second[kept]
        return self._population(rows, (*counts, covariates), self._locate(rows))

    def sections(self, year: int) -> Population | None:
        boxes = load_boxes(self._workspace, year, self._state)
        rows = boxes.rows
        if rows.empty:
            return None
        places = query(
            self._workspace,
            f"""select {", ".join(BUILDING)}, longitude as x, latitude as y
            from marts.dim_places where election_year = ? and round = 2""",
            [year],
        )
        points = rows[BUILDING].merge(places, how="left")[["x", "y"]].to_numpy(float)
        located = self._locate(rows)
        located = replace(
            located,
            zone=rows["zone"].to_numpy(int),
            building=rows.groupby(BUILDING, dropna=False).ngroup().to_numpy(),
            building_point=np.where(np.isnan(points), located.point, points),
        )
        return self._population(
            rows, (boxes.first, boxes.others, boxes.second, boxes.first[:, :0]), located
        )

    def _locate(self, rows: pd.DataFrame) -> Located:
        """A municipality with no boundary is put in the middle of its state."""
        state, names = rows["state"].factorize()
        points = self._centres.reindex(rows["municipality_id_ibge"].fillna(-1)).set_axis(rows.index)
        points = points.fillna(points.groupby(state).transform("mean")).fillna(0)
        region = self._regions[names].factorize()[0][state]
        return Located(
            region, state, rows["municipality_id_tse"].to_numpy(), points.to_numpy(float)
        )

    def _population(
        self, rows: pd.DataFrame, arrays: tuple[np.ndarray, ...], located: Located
    ) -> Population:
        arrangement = arrange(located)
        rows = rows.iloc[arrangement.order].reset_index(drop=True)
        events = self._events[self._events["election_year"] == rows["election_year"][0]]
        marks = pd.crosstab(events["municipality_id_ibge"], events["name"])
        marks = marks.reindex(rows["municipality_id_ibge"].fillna(-1), fill_value=0)
        first, others, second, covariates = (values[arrangement.order] for values in arrays)
        return Population(
            rows, first, others, second, covariates, marks.to_numpy(float), arrangement
        )
