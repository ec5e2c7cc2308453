"""What to call the report's area, and how much of it is loaded."""

from dataclasses import dataclass

from apura.report.audit_report.packing import Tables, rows
from apura.report.wording import Wording
from apura.warehouse.scope import Scope

MOST_STATES_LISTED = 4


@dataclass(frozen=True)
class Area:
    name: str
    title: str
    # Such as "only 60 of RJ's 92 municipalities are loaded", or None if all of them are.
    shortfall: str | None
    warnings: tuple[str, ...]


def describe_area(tables: Tables, scope: Scope, t: Wording) -> Area:
    codes = tables["states"]["state"]
    races = set(tables["races"]["race_id"])
    coverage = [row for row in rows(tables["coverage"]) if row["race_id"] in races]
    absent = [row["state"] for row in coverage if row["state"] not in codes]
    if len(codes) == 1:
        name, whole = tables["states"]["state_name"][0], "state"
        coverage = [row for row in coverage if row["state"] in codes]
    elif scope.office.is_national and not absent:
        name, whole = t("area.brazil"), "brazil"
    else:
        is_listed = len(codes) <= MOST_STATES_LISTED
        name = t.list(codes) if is_listed else t("area.states", count=len(codes))
        whole = "brazil" if scope.office.is_national else "states"
    loaded = sum(row["municipalities_loaded"] for row in coverage)
    expected = sum(row["municipalities_expected"] for row in coverage)
    shortfall = t(
        f"area.shortfall.{whole}", loaded=t.number(loaded), all=t.number(expected), state=codes[0]
    )
    warning = (
        t("area.one_state", state=name)
        if len(codes) == 1
        else t("area.absent", states=t.list(absent))
    )
    ruled_out = tuple(
        t("area.ruled_out", state=row["state"], votes=t.number(row["votes"]))
        for row in rows(tables["ruled_out"])
    )
    key = "governors" if len(races) > 1 else scope.office
    return Area(
        name,
        t(f"title.{key}", area=name, year=scope.year),
        shortfall if loaded < expected else None,
        (warning, *ruled_out) if absent else ruled_out,
    )
