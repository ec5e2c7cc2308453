"""The report's opening: what stands out, and what the audit could not have seen."""

import math
from dataclasses import dataclass
from itertools import groupby
from statistics import median_high

from apura.report.audit_report.area import Area
from apura.report.audit_report.packing import Row, Tables, rows
from apura.report.audit_report.sections.summary import SCENARIOS
from apura.report.wording import Wording

# A shift this large moves a margin by about 20 points of the valid votes.
WEAK_TEST_SHIFT_PER_100_ELECTORS = 8
USUAL_POWER = 0.8


@dataclass(frozen=True)
class Answer:
    headline: str
    finding: str
    warnings: tuple[str, ...]
    limits: tuple[str, ...] = ()
    # What the p-values were read against: `ordinary` units, or all of `history`, as in apura 0.1.
    null_kind: str = "ordinary"


def plain_answer(tables: Tables, area: Area, t: Wording) -> Answer:
    def headline(key: str, **values: object) -> str:
        return "; ".join(filter(None, [t(f"answer.{key}.headline", **values), area.shortfall]))

    total, warnings = len(tables["municipalities"]["state"]), area.warnings
    if "tests" not in tables:
        return Answer(headline("not_run", count=total), t("answer.not_run.finding"), warnings)
    tested = [test for test in rows(tables["tests"]) if test["p_value"] is not None]
    if not tested:
        reason = t.term("reason", next(iter(tables["tests"]["untested_reason"]), "not_in_run"))
        if places := tables.get("place_summary", {}).get("tested", [0])[0]:
            found = len(tables["flagged_places"]["state"])
            title = headline(
                "places" if found else "no_places", count=found, tested=t.number(places)
            )
            return Answer(title, t("answer.places.finding", reason=reason), warnings)
        return Answer(headline("untested"), t("answer.untested.finding", reason=reason), warnings)
    flagged = [test for test in tested if test["is_flagged"]]
    verdict = "flagged" if flagged else "none"
    null_kind = "ordinary" if tables["summary"]["null_source"][0] else "history"
    power, states = (rows(tables.get(name, {})) for name in ("audit_power", "state_tests"))
    with_event = sum(bool(test["known_event"]) for test in flagged)
    finding = [
        t(f"answer.{verdict}.finding", count=len(flagged)),
        with_event
        and t(
            f"answer.{'all' if with_event == len(flagged) else 'some'}_with_event", count=with_event
        ),
        _typical_shift(tested) > WEAK_TEST_SHIFT_PER_100_ELECTORS and t("answer.weak"),
        _flagged(states) and t("answer.states_flagged", states=t.list(_flagged(states))),
        len(tested) < total and t("answer.some_untested", count=total - len(tested)),
    ]
    blind = sum(test["further_shift_per_100"] is None for test in tested)
    sizes = _joined(
        t("limits.small_changes"), usual_sizes(power, t), blind and t("limits.blind", count=blind)
    )
    if null_kind == "history":
        warnings += (t("answer.earlier_version"),)
    return Answer(
        headline(verdict, count=len(flagged) or len(tested), tested=t.number(len(tested))),
        _joined(*finding),
        (*warnings, *_wide_spreads(rows(tables.get("audit_spreads", {})), t)),
        (sizes, _states(states, t), t("limits.elsewhere")),
        null_kind,
    )


def _typical_shift(tested: list[Row]) -> float:
    """Where no shift would be flagged the threshold is infinite; leaving it out would flatter."""
    return median_high(test["further_shift_per_100"] or math.inf for test in tested)


def usual_sizes(power: list[Row], t: Wording) -> str:
    """For each scenario, the smallest size that is usually flagged."""
    sizes, unreached = [], []
    tried = {row["scenario"] for row in power}
    for scenario in (name for name in SCENARIOS if name in tried):
        enough = [
            row["size_per_100_electors"]
            for row in power
            if row["scenario"] == scenario and row["power"] >= USUAL_POWER
        ]
        if enough:
            size = t.number(min(enough), 0 if min(enough) % 1 == 0 else 1)
            sizes.append(t(f"limits.size.{scenario}", size=size))
        else:
            unreached.append(t(f"scenario.{scenario}").lower())
    return _joined(
        sizes and t("limits.sizes", sizes=t.list(sizes)),
        unreached and t("limits.unreached", scenarios=t.list(unreached)),
    )


def _joined(*sentences: object) -> str:
    """The sentences whose condition held."""
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str))


def _wide_spreads(spreads: list[Row], t: Wording) -> list[str]:
    wide = sorted((row for row in spreads if row["is_wide"]), key=lambda row: row["area"])
    clauses = []
    for area, found in groupby(wide, key=lambda row: row["area"]):
        widths = [
            t(
                "answer.wide.width",
                split=t(f"split.{row['split']}"),
                ratio=t.number(row["width_ratio"], 1),
                year=row["earlier_year"],
            )
            for row in found
        ]
        where = t("answer.wide.all") if area == "all" else area
        clauses.append(f"{where}: {t.list(widths)}")
    return [t("answer.wide.warning", widths="; ".join(clauses))] if clauses else []


def _flagged(tests: list[Row]) -> list[str]:
    return [test["state"] for test in tests if test["is_flagged"]]


def _states(tests: list[Row], t: Wording) -> str:
    if flagged := _flagged(tests):
        return t("limits.states.flagged", states=t.list(flagged))
    is_tested = any(test["p_value"] is not None for test in tests)
    return t("limits.states.none" if is_tested else "limits.states.untested")
