"""The audit's answer in a few sentences."""

from collections.abc import Iterator

import pandas as pd

from apura.audit.analysis import Tables
from apura.warehouse.database import query
from apura.warehouse.workspace import Workspace

REASONS = {
    "too_little_history": "too few municipalities are loaded from earlier elections to calibrate "
    "the test. Load more elections or more states with `apura fetch`",
    "too_few_municipalities": "too few municipalities are loaded to fit a model. Load more states "
    "with `apura fetch`",
    "no_votes": "a round has no valid votes there",
}
CORRECTIONS = {
    "by": "Benjamini-Yekutieli",
    "bh": "Benjamini-Hochberg",
    "holm": "Holm",
    "local-fdr": "local FDR",
}


def named(workspace: Workspace, tests: pd.DataFrame) -> pd.DataFrame:
    names = query(
        workspace, "select municipality_id_tse, municipality_name from marts.dim_municipalities"
    )
    return tests.merge(names, how="left", validate="one_to_one")


def describe(tables: Tables) -> Iterator[str]:
    summary = tables["audit_summaries"].iloc[0]
    area = "Brazil" if summary["family"] == "all" else summary["family"]
    label = summary["label"] + (", retrospective" if summary["is_retrospective"] else "")
    yield (
        f"{area} {summary['election_year']} ({label}): {summary['tested']:,} of "
        f"{summary['municipalities']:,} municipalities tested, {summary['flagged']:,} flagged "
        f"({CORRECTIONS[summary['correction']]} at {summary['level']:g}), "
        f"{summary['priorities']:,} of priority."
    )
    for reason, count in tables["municipality_tests"]["untested_reason"].value_counts().items():
        yield f"No p-value for {count:,}: {REASONS[reason]}."
    for state in tables["state_tests"].query("is_flagged")["state"]:
        yield f"{state} is flagged as a whole: see results.state_tests."
    if summary["tested"]:
        yield _false_alarms(tables["audit_calibration"], summary["election_year"])
        yield _power(tables["audit_power"])
        yield "A flag is not evidence of fraud, and the absence of flags certifies nothing."


def _false_alarms(calibration: pd.DataFrame, year: int) -> str:
    rows = calibration[(calibration["checked_year"] == year) & (calibration["size_class"] == "all")]
    share = rows.set_index("threshold")["share_below"]
    return (
        f"False alarms: of the {rows['municipalities'].iloc[0]:,} municipalities loaded, "
        f"{share[0.05]:.1%} have p below 0.05 and {share[0.01]:.1%} below 0.01."
    )


def _power(power: pd.DataFrame) -> str:
    rows = power[
        (power["scenario"] == "vote_shift") & power["size_per_100_electors"].isin([2, 4, 8])
    ]
    sizes = " / ".join(f"{size:g}" for size in rows["size_per_100_electors"])
    shares = " / ".join(f"{share:.0%}" for share in rows["power"])
    return (
        f"Power: moving {sizes} votes per 100 electors from one finalist to the other would have "
        f"been flagged in {shares} of municipalities."
    )
