"""Counts as the documents of TSE's unified layout, with the fields that a collector reads."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime
from itertools import groupby
from typing import Any

from apura.live.collector import Places
from apura.sources.feed.catalogue import DIRECTORIES, PRESIDENT, FeedRace, Round
from apura.sources.feed.files import NATION, CountProgress, Section, Unit, UnitCount

Document = dict[str, Any]


def catalogue(race: FeedRace, held_on: date, first_held_on: date) -> Document:
    def poll(round_: Round, day: date, number: int, runoff: str) -> Document:
        election = {
            "cd": str(round_.election),
            "cdt2": runoff,
            "t": str(number),
            "tp": "8" if round_.office == PRESIDENT else "1",
            "abr": [{"cd": race.area.lower(), "cp": [{"cd": str(round_.office)}]}],
        }
        return {"cd": str(round_.poll), "c": round_.cycle, "dt": f"{day:%d/%m/%Y}", "e": [election]}

    assert race.first_round
    return {
        "f": "o",
        "arq": [{"tp": kind, "dir": DIRECTORIES[kind]} for kind in ("cm", "ab", "u", "cs")],
        "pl": [
            poll(race.first_round, first_held_on, 1, str(race.runoff.election)),
            poll(race.runoff, held_on, 2, ""),
        ],
    }


def places(zones: Places) -> Document:
    areas = [
        {
            "cd": state.lower(),
            "mu": [
                {"cd": f"{code:05}", "z": [f"{zone:04}" for zone in numbers]}
                for code, numbers in municipalities.items()
            ],
        }
        for state, municipalities in zones.items()
    ]
    return {"f": "o", "abr": areas}


def counts(
    round_: Round, unit: Unit, count: UnitCount, names: Mapping[int, str], moment: datetime
) -> Document:
    # TSE does not list candidates in any order that a reader may rely on.
    candidates = [
        {"n": str(number), "nmu": names.get(number, ""), "vap": str(votes)}
        for number, votes in sorted(count.votes.items(), reverse=True)
    ]
    groups = [{"par": [{"n": one["n"], "cand": [one]}]} for one in candidates]
    valid, scope = sum(count.votes.values()), _scope(unit, count.progress, "mu")
    scope["e"]["c"] = str(count.turnout)
    ballots = {"tv": count.turnout, "vv": valid, "vb": count.blank_votes, "tvn": count.null_votes}
    return {
        **_header(round_, moment),
        **scope,
        "dv": "s",
        "carg": [{"cd": str(round_.office), "agr": groups}],
        "v": {key: str(value) for key, value in ballots.items()},
    }


def progress(round_: Round, units: Mapping[Unit, CountProgress], moment: datetime) -> Document:
    rows = [_scope(unit, counted, "mun") for unit, counted in units.items()]
    return {**_header(round_, moment), "abr": rows}


def sections(
    state: str, arrivals: Iterable[tuple[Section, datetime]], moment: datetime
) -> Document:
    """`arrivals` is sorted by section. One that is still pending has no time."""
    municipalities: dict[int, list[Document]] = {}
    for (municipality, zone), members in groupby(arrivals, lambda arrival: arrival[0][:2]):
        rows = [
            {"ns": f"{section.section:04}"} | (_stamp(at, "da", "ha") if at <= moment else {})
            for section, at in members
        ]
        municipalities.setdefault(municipality, []).append({"cd": f"{zone:04}", "sec": rows})
    listed = [{"cd": f"{code:05}", "zon": zones} for code, zones in municipalities.items()]
    return {"f": "o", **_stamp(moment, "dg", "hg"), "abr": [{"cd": state.lower(), "mu": listed}]}


def _header(round_: Round, moment: datetime) -> Document:
    return {"ele": str(round_.election), "f": "o", **_stamp(moment, "dg", "hg")}


def _stamp(moment: datetime, day_key: str, time_key: str) -> Document:
    day, time = f"{moment.day:02}/{moment.month:02}/{moment.year}", moment.time()
    return {day_key: day, time_key: time.isoformat("seconds")}


def _scope(unit: Unit, counted: CountProgress, municipal_kind: str) -> Document:
    kind, code = "br" if unit.state == NATION else "uf", unit.state.lower()
    if unit.municipality is not None:
        kind, code = municipal_kind, f"{unit.municipality:05}"
    if unit.zone is not None:
        kind, code = "zona", f"{unit.zone:04}"
    return {
        "tpabr": kind,
        "cdabr": code,
        "and": "f" if counted.is_complete else "p" if counted.sections_counted else "n",
        "s": {"ts": str(counted.sections_total), "st": str(counted.sections_counted)},
        "e": {"te": str(counted.electorate_total), "est": str(counted.electorate_counted)},
    }
