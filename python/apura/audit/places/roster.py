"""Accounting for every place: its verdict or why it has none, coverage, and the controls."""

import numpy as np
import pandas as pd

from apura.audit.indicators import MUNICIPALITY
from apura.audit.municipalities.elections import in_state
from apura.audit.places.panel import IDS, KEY
from apura.audit.places.settings import PlaceSettings
from apura.audit.verdicts import stored_verdicts
from apura.stats.deviations.calibration import size_classes
from apura.stats.deviations.nested import adjust_selected, draw_stratified
from apura.warehouse.database import query
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

ESTIMATES = ["p_value", "q_value", "detectable_shift_per_100"]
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


def complete_tests(
    tests: pd.DataFrame, members: pd.DataFrame, verdicts: pd.DataFrame, settings: PlaceSettings
) -> pd.DataFrame:
    """A row for each unit, tested or not. `members` is the roster with `untested_reason`."""
    is_head = (members["zone"] == members["unit_zone"]) & (
        members["place_number"] == members["unit_place_number"]
    )
    weakest = members.groupby([KEY[0], "unit_zone", "unit_place_number"])["link_class"]
    heads = members.assign(link_class=weakest.transform("max")).loc[is_head]
    rows = heads[[*IDS, "link_class", "untested_reason"]].merge(
        tests.drop(columns=set(IDS) - set(KEY)), how="left", on=KEY, validate="1:1"
    )
    rows = rows.assign(**{name: np.nan for name in ESTIMATES if name not in rows})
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
        is_flagged=rows["q_value"] <= settings.level,
        is_flagged_selectively=rows["selective_q_value"] <= settings.level,
    ).astype({"base": "Int64", "untested_reason": "str"})


def coverage(members: pd.DataFrame, tests: pd.DataFrame, verdicts: pd.DataFrame) -> pd.DataFrame:
    """Counted in first-round places, so each member of a stable aggregate counts."""
    reason = members["untested_reason"]
    is_eligible = reason.isna() | reason.isin(UNEXAMINED)
    flagged = tests.loc[tests["is_flagged"], KEY].set_axis(
        [KEY[0], "unit_zone", "unit_place_number"], axis="columns"
    )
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
