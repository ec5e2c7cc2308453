"""Accounting for every place: its verdict or why it has none, coverage, and the controls."""

import numpy as np
import pandas as pd

from apura.audit.indicators import MUNICIPALITY
from apura.audit.municipalities.elections import in_state
from apura.audit.places.panel import IDS, KEY
from apura.audit.places.settings import PlaceSettings
from apura.audit.screening.verdicts import untested_rows
from apura.audit.verdicts import stored_verdicts
from apura.stats.deviations.nested import adjust_selected, draw_stratified, size_classes
from apura.warehouse.database import query
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

# A place's figures may be per voter and not per elector, so their names leave that out.
RENAMED = {
    "indicator": "largest_indicator",
    "deviation_votes": "largest_deviation_votes",
    "deviation_per_1000_electors": "deviation_per_1000",
    "detectable_shift_per_100_electors": "detectable_shift_per_100",
}
UNIT = [KEY[0], "unit_zone", "unit_place_number"]
# Places with these reasons were eligible, and went untested for want of others to compare with.
UNEXAMINED = ["too_few_places", "too_little_history"]


def load_roster(workspace: Workspace, scope: Scope) -> pd.DataFrame:
    """Every first-round place of the area, eligible or not."""
    return query(
        workspace,
        f"""select {", ".join(IDS)}, unit_zone, unit_place_number, link_class, exclusion_reason,
            turnout
        from marts.fct_place_eligibility
        where election_year = ? and state = coalesce(?, state)
            and exclusion_reason is distinct from 'special_area'
        order by state, {", ".join(KEY)}""",
        [scope.year, scope.state],
    )


def load_verdicts(workspace: Workspace, scope: Scope) -> pd.DataFrame:
    """The stored municipal tests of the area, if there are any."""
    types = {"municipality_id_tse": int, "is_municipality_flagged": "boolean", "indicator": object}
    tests = stored_verdicts(workspace)
    tests = tests[in_state(tests, scope.state)]
    return tests.rename(columns={"is_flagged": "is_municipality_flagged"})[list(types)].astype(
        types
    )


def draw_controls(roster: pd.DataFrame, settings: PlaceSettings) -> pd.DataFrame:
    """From the seed and first-round sizes alone, so no result can steer the draw."""
    eligible = roster[roster["exclusion_reason"].isna()]
    fifth = size_classes(eligible["turnout"].to_numpy())
    rng = np.random.default_rng(settings.seed)
    drawn, chance = draw_stratified(fifth, settings.controls_per_fifth, rng)
    return eligible.iloc[drawn][IDS].assign(
        size_fifth=fifth[drawn], inclusion_probability=chance, seed=settings.seed
    )


def with_reasons(
    members: pd.DataFrame, tests: pd.DataFrame | None, is_fitted: bool
) -> pd.DataFrame:
    """The roster, with an `untested_reason` for every place whose unit has no p-value."""
    reason = np.full(len(members), "only_place" if is_fitted else "too_few_places", object)
    if tests is not None:
        row = pd.MultiIndex.from_frame(tests[KEY]).get_indexer(
            pd.MultiIndex.from_frame(members[UNIT])
        )
        reason[row >= 0] = tests["untested_reason"].to_numpy(object)[row[row >= 0]]
    return members.fillna({"untested_reason": pd.Series(reason, members.index)})


def complete_tests(
    tests: pd.DataFrame | None,
    members: pd.DataFrame,
    verdicts: pd.DataFrame,
    settings: PlaceSettings,
) -> pd.DataFrame:
    """A row for each unit, tested or not. `members` is the roster with `untested_reason`."""
    is_head = (members["zone"] == members["unit_zone"]) & (
        members["place_number"] == members["unit_place_number"]
    )
    weakest = members.groupby(UNIT)["link_class"]
    heads = members.assign(link_class=weakest.transform("max")).loc[is_head]
    if tests is None:
        tests = untested_rows(heads[IDS][:0], None).assign(base=np.nan, base_kind=None)
    figures = tests.drop(columns=[*set(IDS) - set(KEY), "untested_reason"]).rename(columns=RENAMED)
    rows = heads[[*IDS, "link_class", "untested_reason"]].merge(
        figures, how="left", on=KEY, validate="1:1"
    )
    flagged = verdicts.loc[verdicts["is_municipality_flagged"], "municipality_id_tse"]
    chosen = rows[rows["municipality_id_tse"].isin(flagged)]
    selective = adjust_selected(
        chosen["p_value"].to_numpy(),
        chosen["municipality_id_tse"].to_numpy(),
        len(flagged) / max(len(verdicts), 1),
        settings.correction,
    )
    rows["selective_q_value"] = pd.Series(selective, chosen.index)
    return rows.assign(
        shift_per_100=100 * rows["shift_votes"] / rows["base"],
        is_flagged=rows["q_value"] <= settings.level,
        is_flagged_selectively=rows["selective_q_value"] <= settings.level,
    ).astype({"base": "Int64", "base_kind": "str", "untested_reason": "str"})


def coverage(members: pd.DataFrame, tests: pd.DataFrame, verdicts: pd.DataFrame) -> pd.DataFrame:
    """Counted in first-round places, so each member of a stable aggregate counts."""
    reason = members["untested_reason"]
    is_eligible = reason.isna() | reason.isin(UNEXAMINED)
    flagged = tests.loc[tests["is_flagged"], KEY].set_axis(UNIT, axis="columns")
    counted = members[MUNICIPALITY].assign(
        places=1,
        eligible_places=is_eligible,
        examined_places=reason.isna(),
        excluded_places=~is_eligible,
        flagged_places=pd.MultiIndex.from_frame(members[flagged.columns]).isin(
            pd.MultiIndex.from_frame(flagged)
        ),
    )
    sums = counted.groupby(MUNICIPALITY, as_index=False, dropna=False).sum()
    return sums.merge(verdicts.drop(columns="indicator"), how="left", on=KEY[0])
