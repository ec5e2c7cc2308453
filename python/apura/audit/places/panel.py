"""An election's polling places as the units of the municipal model."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy import sparse

from apura.audit.indicators import CATEGORIES, ELIMINATED, MUNICIPALITY
from apura.errors import ApuraError
from apura.stats.deviations import features
from apura.stats.deviations.composition import to_coordinates
from apura.stats.deviations.field import make_field
from apura.stats.deviations.model import Fit, Units
from apura.stats.deviations.past import history_features, volatility
from apura.warehouse.database import has_relation, query
from apura.warehouse.workspace import Workspace

KEY = ["municipality_id_tse", "zone", "place_number"]
IDS = [*MUNICIPALITY, *KEY[1:]]
FACTS = ["has_electorate", "finalist_a_number", "finalist_b_number", "has_mayoral_ballot"]

# Where the electorate is unknown, the model is given this many absent electors for each voter of
# the first round. Their change is then minus the change in turnout, which is what gets tested.
NOMINAL_ABSENT_PER_VOTER = 1 / 3


class NoPlacesError(ApuraError):
    """The election has no polling places to screen."""


@dataclass(frozen=True)
class Panel:
    """`places` has the ids, `base` and `FACTS` of each row of `units`."""

    places: pd.DataFrame
    units: Units

    @property
    def year(self) -> int:
        return int(self.places["election_year"].iloc[0])

    def rows_of(self, frame: pd.DataFrame, prefix: str = "") -> np.ndarray:
        """Where each place that `frame` names is in the panel, or -1."""
        named = frame[[KEY[0], *(prefix + column for column in KEY[1:])]]
        return pd.MultiIndex.from_frame(self.places[KEY]).get_indexer(
            pd.MultiIndex.from_frame(named)
        )


def screenable_years(workspace: Workspace, state: str | None) -> list[int]:
    """The elections with both rounds loaded by place, in the state or anywhere."""
    if not has_relation(workspace, "marts.fct_place_changes"):
        return []
    years = query(
        workspace,
        """select distinct election_year from marts.fct_place_changes
        where exclusion_reason is null and state = coalesce(?, state) order by all""",
        [state],
    )
    return years["election_year"].tolist()


def load_panel(workspace: Workspace, year: int) -> Panel:
    """Every eligible place that is loaded, in any state."""
    counts = [f"{name}_round{number}" for number in (1, 2) for name in ("turnout", *CATEGORIES)]
    rows = query(
        workspace,
        f"""select {", ".join(IDS + FACTS + counts)},
            if(has_electorate, electorate_round1, turnout_round1) as base
        from marts.fct_place_changes
        join marts.dim_elections using (race_id, election_year)
        left join (
            select election_year, municipality_id_ibge, true as has_mayoral_ballot
            from marts.fct_events where is_mayoral_ballot
        ) using (election_year, municipality_id_ibge)
        where election_year = ? and exclusion_reason is null
        order by state, {", ".join(KEY)}""",
        [year],
    )
    nominal = (rows["turnout_round1"] * (1 + NOMINAL_ABSENT_PER_VOTER)).round()
    for number in (1, 2):
        absent = (nominal - rows[f"turnout_round{number}"]).clip(lower=0)
        name = f"abstentions_round{number}"
        rows[name] = rows[name].astype(float).where(rows["has_electorate"], absent)
    first, second = (
        rows[[f"{name}_round{number}" for name in CATEGORIES]].to_numpy(float) for number in (1, 2)
    )
    places = rows[[*IDS, "base", *FACTS]].assign(
        has_mayoral_ballot=rows["has_mayoral_ballot"].notna()
    )
    return _panel(places, first, _load_others(workspace, year, places), second)


def _load_others(workspace: Workspace, year: int, places: pd.DataFrame) -> np.ndarray:
    votes = query(
        workspace,
        f"""select municipality_id_tse, unit_zone as zone, unit_place_number as place_number,
            ranks.rank, sum(votes)::bigint as votes
        from marts.fct_place_votes
        join marts.fct_place_units using (race_id, election_year, round, {", ".join(KEY)})
        join ({ELIMINATED.format(votes="marts.fct_place_votes")}) as ranks
            using (race_id, candidate_number)
        where election_year = ? and round = 1
        group by all""",
        [year],
    )
    wide = votes.pivot(index=KEY, columns="rank", values="votes").sort_index(axis=1)
    return wide.reindex(pd.MultiIndex.from_frame(places[KEY])).fillna(0).to_numpy(float)


def _panel(
    places: pd.DataFrame, first: np.ndarray, others: np.ndarray, second: np.ndarray
) -> Panel:
    """States share slopes, and each zone of a municipality has an intercept."""
    municipality = places["municipality_id_tse"].factorize()[0]
    surroundings, noise = features.parent_features(first, others, municipality)
    units = Units(
        *(first, others, second, places["state"].factorize()[0]),
        [features.size_features(first, others), surroundings, places[["has_electorate"]].values],
        make_field(places.groupby(KEY[:2]).ngroup().to_numpy()),
        noise=noise,
        parent=municipality,
    )
    return Panel(places.reset_index(drop=True), units)


def find_series(workspace: Workspace, panel: Panel, earlier: Panel, classes: str) -> pd.DataFrame:
    """The links that can be followed, as rows of the two panels.

    `series` is the row that stands for a stable aggregate. One with an ineligible place at either
    end is left out whole.
    """
    links = query(
        workspace,
        """from marts.fct_place_histories
        where election_year = ? and previous_election_year = ? and contains(?, link_class)""",
        [panel.year, earlier.year, classes],
    )
    rows = pd.DataFrame(
        {
            "series": panel.rows_of(links, "series_"),
            "row": panel.rows_of(links),
            "previous_row": earlier.rows_of(links, "previous_"),
        }
    )
    return rows[~rows["series"].isin(rows.loc[(rows < 0).any(axis=1), "series"])]


def with_history(panel: Panel, earlier: Fit, series: pd.DataFrame) -> Panel:
    """A row for each series, whose earlier places' counts and deviations are predictors."""
    heads, number = np.unique(series["series"], return_inverse=True)
    now = _summing(number, series["row"], len(panel.places))
    units, past = panel.units, earlier.units
    places = panel.places.iloc[heads].assign(base=now @ panel.places["base"].to_numpy())
    summed = _panel(places, now @ units.first, now @ units.others, now @ units.second)

    then = _summing(number, series["previous_row"], len(past.first))
    size = past.second.sum(axis=1, keepdims=True)
    summed_earlier = replace(
        earlier,
        units=replace(past, first=then @ past.first, second=then @ past.second),
        mean=to_coordinates(then @ earlier.expected.mean, earlier.transform),
        spread=np.sqrt(then @ (earlier.spread * size) ** 2) / (then @ size),
        shared=np.zeros(0),
    )
    units, own = summed.units, (summed_earlier, np.arange(len(heads)))
    extra = [*units.extra, history_features(units.first, units.others, *own)]
    assert units.noise is not None
    noise = np.column_stack([units.noise, volatility(*own)])
    return replace(summed, units=replace(units, extra=extra, noise=noise))


def _summing(group: np.ndarray, row: pd.Series, rows: int) -> sparse.csr_array:
    """The matrix that sums each group's rows, each once however many links name it."""
    pairs = sparse.csr_array((np.ones(len(row)), (group, row)), (group.max() + 1, rows))
    return (pairs > 0).astype(int)
