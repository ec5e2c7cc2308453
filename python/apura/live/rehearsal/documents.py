"""Counts as the documents of TSE's unified layout, with the fields that a collector reads."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from itertools import groupby
from typing import Any

from apura.live.collector import Places
from apura.races import NATION
from apura.sources.feed.catalogue import DIRECTORIES, FeedRace, Round
from apura.sources.feed.files import CountProgress, Section, Unit, UnitCount

Document = dict[str, Any]


def catalogue(races: Sequence[FeedRace], first_held_on: date) -> Document:
    def poll(race: FeedRace, round_: Round, number: int, day: date | None) -> Document:
        election = {
            "cd": str(round_.election),
            "cdt2": str(race.current.election) if number < race.round else "",
            "t": str(number),
            "tp": "8" if race.race.office.is_national else "1",
            "abr": [{"cd": race.race.area.lower(), "cp": [{"cd": str(round_.office)}]}],
        }
        return {"cd": str(round_.poll), "c": round_.cycle, "dt": f"{day:%d/%m/%Y}", "e": [election]}

    earlier = [poll(race, race.first_round, 1, first_held_on) for race in races if race.first_round]
    return {
        "f": "o",
        "arq": [{"tp": kind, "dir": DIRECTORIES[kind]} for kind in ("cm", "ab", "u", "cs")],
        "pl": [*earlier, *(poll(race, race.current, race.round, race.held_on) for race in races)],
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
        | {"dvt": "Anulado sub judice" if number in count.annulled else "Válido"}
        for number, votes in sorted(count.votes.items(), reverse=True)
    ]
    groups = [{"par": [{"n": one["n"], "cand": [one]}]} for one in candidates]
    valid = sum(votes for number, votes in count.votes.items() if number not in count.annulled)
    scope = _scope(unit, count.progress, "mu")
    scope["e"]["c"] = str(count.turnout)
    ballots = {"tv": count.turnout, "vv": valid, "vb": count.blank_votes, "tvn": count.null_votes}
    return {
        **_header(round_, moment),
        **scope,
        "dv": "s",
        "md": _mathematically(count),
        "carg": [{"cd": str(round_.office), "agr": groups}],
        "v": {key: str(value) for key, value in ballots.items()},
    }


def _mathematically(count: UnitCount) -> str:
    """`e` if the leader is elected whatever the uncounted electors did, and `s` for a runoff."""
    left = count.progress.electorate_total - count.progress.electorate_counted
    votes = count.votes.values()
    lead = 2 * max(votes) - sum(votes)
    return "e" if lead > left else "s" if -lead >= left and len(votes) > 2 else "n"


def progress(
    round_: Round, units: Mapping[Unit, tuple[datetime, CountProgress]], moment: datetime
) -> Document:
    """`units` has when each was last totalled, and how far."""
    rows = [
        _scope(unit, counted, "mun") | _stamp(at, "dt", "ht")
        for unit, (at, counted) in units.items()
    ]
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
