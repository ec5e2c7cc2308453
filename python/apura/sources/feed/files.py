"""Reading the feed's files, in the unified layout (`-u`) and in 2022's (`-r`, `-v`)."""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from apura.errors import ApuraError

OUTCOMES = {"e": "elected", "s": "runoff"}
MUNICIPAL_SCOPES = ("mu", "mun")
# Far above any electorate, and low enough for sums to stay within 64 bits.
LARGEST_COUNT = 10**10


class FeedFileError(ApuraError):
    """A response that must not be used. `fault` names the kind, for the archive."""

    def __init__(self, fault: str, cause: str) -> None:
        super().__init__(cause)
        self.fault = fault


class Unit(NamedTuple):
    """The nation, a state, a municipality or one of its zones."""

    state: str
    municipality: int | None = None
    zone: int | None = None


class Section(NamedTuple):
    municipality: int
    zone: int
    section: int


class CountProgress(NamedTuple):
    sections_total: int
    sections_counted: int
    electorate_total: int
    electorate_counted: int

    @property
    def is_complete(self) -> bool:
        return self.electorate_counted >= self.electorate_total and (
            self.sections_counted >= self.sections_total
        )


@dataclass(frozen=True)
class UnitCount:
    """`votes` is by ballot number. It includes the votes of the candidates in `annulled`."""

    progress: CountProgress
    votes: Mapping[int, int]
    turnout: int = 0
    blank_votes: int = 0
    null_votes: int = 0
    annulled: frozenset[int] = frozenset()


@dataclass(frozen=True)
class OfficialCall:
    """TSE's own word on a race: `open`, `elected` or `runoff`, and for whom.

    Until the final totalisation it is the field `md`, for "mathematically decided".
    """

    outcome: str
    candidates: tuple[int, ...]
    is_final: bool
    generated_at: datetime


@dataclass(frozen=True)
class CountFile:
    """A 2022 municipal file holds its zones too; any other holds one unit."""

    generated_at: datetime
    counts: Mapping[Unit, UnitCount]
    names: Mapping[int, str]
    call: OfficialCall | None = None


@contextmanager
def official_document(body: bytes) -> Iterator[Any]:
    """Yield a file's JSON, and turn any surprise in reading it into a `FeedFileError`."""
    try:
        document = json.loads(body)
        if document["f"].lower() != "o":
            raise FeedFileError("simulation", "it belongs to one of TSE's simulations")
        yield document
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
        cause = f"it is cut off or not in TSE's layout ({type(error).__name__}: {error})"
        raise FeedFileError("unreadable", cause) from error


def whole_number(text: Any) -> int:
    number = int(str(text))
    if not 0 <= number <= LARGEST_COUNT:
        raise ValueError(f"{number} is not a count")
    return number


def parse_counts(body: bytes, election: int, office: int, unit: Unit) -> CountFile:
    """Read the file that was asked for as `unit`'s."""
    with official_document(body) as document:
        _expect("election", whole_number(document["ele"]), election)
        if document.get("dv", "s").lower() == "n":
            raise FeedFileError("withheld", "TSE has not released its votes")
        counts: dict[Unit, UnitCount] = {}
        names: dict[int, str] = {}
        for scope in document.get("abr", [document]):
            candidates = _candidates(document, scope, office)
            counts[_unit(scope, unit)] = _count(scope, candidates)
            names |= {int(c["n"]): str(c.get("nmu") or c.get("nm", "")) for c in candidates}
        if unit not in counts:
            raise FeedFileError("wrong_file", "it is about another place")
        # The time of totalisation is local to the unit; only this one is Brasília's everywhere.
        generated_at = datetime.strptime(f"{document['dg']} {document['hg']}", "%d/%m/%Y %H:%M:%S")
        call = _official_call(document, candidates, counts[unit], generated_at)
        return CountFile(generated_at, counts, names, call)


def _official_call(
    document: Any, candidates: list[Any], count: UnitCount, generated_at: datetime
) -> OfficialCall:
    outcome = OUTCOMES.get(str(document.get("md")).lower(), "open")
    if is_final := str(document.get("tf")).lower() == "s":
        # The final file drops `md`, and marks the winner or both finalists instead.
        chosen = sum(str(one.get("e")).lower() == "s" for one in candidates)
        outcome = {1: "elected", 2: "runoff"}.get(chosen, outcome)
    leaders = sorted(count.votes, key=lambda number: -count.votes[number])
    named = leaders[: {"elected": 1, "runoff": 2}.get(outcome, 0)]
    return OfficialCall(outcome, tuple(named), is_final, generated_at)


def parse_progress(body: bytes, election: int, state: str) -> dict[Unit, tuple[CountProgress, str]]:
    """How far each municipality of a state has counted, and when it was totalled (`-ab`)."""
    with official_document(body) as document:
        _expect("election", whole_number(document["ele"]), election)
        return {
            Unit(state, whole_number(scope["cdabr"])): (
                _progress(scope),
                f"{scope.get('dt')} {scope.get('ht')}",
            )
            for scope in document["abr"]
            if scope["tpabr"].lower() in MUNICIPAL_SCOPES
        }


def parse_sections(body: bytes, state: str) -> list[Section]:
    """A state's counted sections (`-cs`), in order of arrival.

    A pending section has no time. Nor has an aggregated one, whose votes are in its principal's.
    """
    with official_document(body) as document:
        arrivals = []
        for area in document["abr"]:
            _expect("state", area["cd"].upper(), state)
            for municipality in area["mu"]:
                for zone in municipality["zon"]:
                    place = whole_number(municipality["cd"]), whole_number(zone["cd"])
                    arrivals += [
                        (row["da"].split("/")[::-1], row["ha"], *place, whole_number(row["ns"]))
                        for row in zone["sec"]
                        if row.get("ha")
                    ]
        return list(dict.fromkeys(Section(*arrival[2:]) for arrival in sorted(arrivals)))


def parse_places(body: bytes) -> dict[str, dict[int, list[int]]]:
    """The zones of each municipality of each state (`-cm`)."""
    with official_document(body) as document:
        places = {
            area["cd"].upper(): {
                whole_number(municipality["cd"]): [whole_number(zone) for zone in municipality["z"]]
                for municipality in area["mu"]
            }
            for area in document["abr"]
        }
        if not places or not all(len(state) == 2 and state.isalpha() for state in places):
            raise ValueError("it lists no states, or one that is not two letters")
        return places


def _expect(what: str, found: object, expected: object) -> None:
    if found != expected:
        raise FeedFileError("wrong_file", f"it is about {what} {found}, not {expected}")


def _unit(scope: Any, asked: Unit) -> Unit:
    kind, code = scope["tpabr"].lower(), scope["cdabr"]
    if kind == "zona":
        return Unit(asked.state, asked.municipality, whole_number(code))
    if kind in MUNICIPAL_SCOPES:
        return Unit(asked.state, whole_number(code))
    return Unit(code.upper())


def _candidates(document: Any, scope: Any, office: int) -> list[Any]:
    if "carg" not in scope:
        _expect("office", whole_number(document["carper"]), office)
        return list(scope["cand"])
    (contest,) = scope["carg"]
    _expect("office", whole_number(contest["cd"]), office)
    parties = (party for group in contest["agr"] for party in group["par"])
    return [one for party in parties for one in party.get("cand", ())]


def _progress(scope: Any) -> CountProgress:
    sections, electors = scope["s"], scope["e"]
    if isinstance(sections, dict):
        fields = sections["ts"], sections["st"], electors["te"], electors["est"]
    else:
        # Sections that were never installed count as totalised, and `ea` leaves them out.
        counted = sum(whole_number(scope[key]) for key in ("ea", "ena", "esni"))
        fields = sections, scope["st"], electors, counted
    progress = CountProgress(*map(whole_number, fields))
    if (
        progress.sections_counted > progress.sections_total
        or progress.electorate_counted > progress.electorate_total
    ):
        raise FeedFileError("impossible", "it has counted more sections or electors than exist")
    return progress


def _count(scope: Any, candidates: list[Any]) -> UnitCount:
    progress = _progress(scope)
    votes = {whole_number(one["n"]): whole_number(one["vap"]) for one in candidates}
    if len(votes) < max(2, len(candidates)):
        raise ValueError("a candidate is missing or repeated")
    if sum(votes.values()) > progress.electorate_counted:
        raise FeedFileError("impossible", "it has more votes than counted electors")
    electors, ballots = (scope["e"], scope["v"]) if "carg" in scope else (scope, scope)
    turnout, blank, null = map(whole_number, (electors["c"], ballots["vb"], ballots["tvn"]))
    annulled = (int(one["n"]) for one in candidates if one.get("dvt", "").startswith("Anulado"))
    return UnitCount(progress, votes, turnout, blank, null, frozenset(annulled))
