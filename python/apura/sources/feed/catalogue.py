"""Finding a race in TSE's catalogue, and the addresses of its files."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Any

from apura.errors import ApuraError
from apura.races import NATION, Office, Race
from apura.sources.feed.files import Unit, official_document, whole_number

OFFICIAL_URL = "https://resultados.tse.jus.br/oficial"
CATALOGUE_PATH = "comum/config/ele-c.json"
OFFICE_CODES = {Office.PRESIDENT: 1, Office.GOVERNOR: 3}
FIRST_UNIFIED_YEAR = 2024

# A catalogue's own templates take the place of these.
ROOT = "<base>/<ambiente>/"
DIRECTORIES = {
    "cm": ROOT + "<ciclo>/<cd_eleicao>/config",
    "u": ROOT + "<ciclo>/<cd_eleicao>/dados/<uf>",
    "ab": ROOT + "<ciclo>/<cd_eleicao>/dados/<uf>",
    "v": ROOT + "<ciclo>/<cd_eleicao>/dados/<uf>",
    "r": ROOT + "<ciclo>/<cd_eleicao>/dados-simplificados/<uf>",
    "cs": ROOT + "<ciclo>/arquivo-urna/<cd_pleito>/config/<uf>",
}


@dataclass(frozen=True)
class Round:
    """One round for one office. `poll` is TSE's "pleito", which only the section lists need."""

    cycle: str
    year: int
    election: int
    office: int
    poll: int | None
    templates: Mapping[str, str]

    @property
    def is_unified(self) -> bool:
        return "u" in self.templates or self.year >= FIRST_UNIFIED_YEAR

    def places_path(self) -> str:
        return self._path("cm", NATION, f"mun-e{self.election:06}")

    def counts_path(self, unit: Unit) -> str:
        name, kind = unit.state.lower(), "r"
        if unit.municipality is not None:
            name, kind = f"{name}{unit.municipality:05}", "v"
        if unit.zone is not None:
            name += f"-z{unit.zone:04}"
        name += f"-c{self.office:04}-e{self.election:06}"
        return self._path("u" if self.is_unified else kind, unit.state, name)

    def progress_path(self, state: str) -> str:
        return self._path("ab", state, f"{state.lower()}-e{self.election:06}")

    def sections_path(self, state: str) -> str:
        return self._path("cs", state, f"{state.lower()}-p{self.poll:06}")

    def _path(self, kind: str, state: str, name: str) -> str:
        directory = self.templates.get(kind, DIRECTORIES[kind]).removeprefix(ROOT).rstrip("/")
        for token, value in (
            ("<ciclo>", self.cycle),
            ("<cd_eleicao>", self.election),
            ("<cd_pleito>", self.poll),
            ("<uf>", state.lower()),
        ):
            directory = directory.replace(token, str(value))
        return f"{directory}/{name}-{kind}.json"


@dataclass(frozen=True)
class FeedRace:
    """One `round` of a race, whose files are `current`'s. A runoff also has its `first_round`.

    `held_on` is None until the catalogue lists the runoff itself.
    """

    race: Race
    round: int
    current: Round
    first_round: Round | None = None
    held_on: date | None = None

    @property
    def name(self) -> str:
        race = self.race
        area = "" if race.office.is_national else f"-{race.area.lower()}"
        return f"{race.year}-{race.office}{area}-{self.current.election}"


@dataclass(frozen=True)
class Wanted:
    """The race to follow. Without a `round`, it is the one that is next or under way."""

    office: Office = Office.PRESIDENT
    area: str = NATION
    round: int | None = None

    @classmethod
    def of(cls, governor: str | None, round_: int | None = None) -> "Wanted":
        return cls(Office.GOVERNOR, governor.upper(), round_) if governor else cls(round=round_)


@dataclass(frozen=True)
class _Entry:
    round: Round
    held_on: date
    runoff_code: int | None
    is_runoff: bool
    areas: set[str]


def find_race(catalogue: bytes, wanted: Wanted, today: date) -> FeedRace:
    """The latest race of that kind. A first round's count may run into the next day."""
    with official_document(catalogue) as document:
        entries = sorted(_entries(document, OFFICE_CODES[wanted.office]), key=lambda e: e.held_on)
    runoffs = {entry.round.election: entry for entry in entries if entry.is_runoff}
    first_rounds = {entry.runoff_code: entry.round for entry in entries if entry.runoff_code}
    what = "President" if wanted.office.is_national else f"the governor of {wanted.area}"
    for entry in reversed(entries):
        if not entry.areas & {NATION, wanted.area} or (entry.is_runoff and wanted.round == 1):
            continue
        race = Race(entry.round.year, wanted.office, wanted.area)
        runoff = runoffs.get(entry.runoff_code or entry.round.election)
        is_under_way = not runoff and (today - entry.held_on).days <= 1
        if wanted.round == 1 or (wanted.round is None and is_under_way):
            return FeedRace(race, 1, entry.round, held_on=entry.held_on)
        if runoff:
            if not runoff.areas & {NATION, wanted.area}:
                states = ", ".join(sorted(runoff.areas))
                raise ApuraError(f"TSE's catalogue has no runoff for {what}, only in {states}.")
            first_round = first_rounds.get(runoff.round.election)
            return FeedRace(race, 2, runoff.round, first_round, runoff.held_on)
        if entry.runoff_code:
            # The first round names its runoff's code weeks before the runoff is listed.
            unlisted = replace(entry.round, election=entry.runoff_code, poll=None)
            return FeedRace(race, 2, unlisted, entry.round)
    raise ApuraError(
        f"TSE's catalogue ({CATALOGUE_PATH}) lists no "
        f"{'first round' if wanted.round == 1 else 'runoff'} for {what}. It holds only the "
        "current elections; `apura night rehearse` works at any time."
    )


def _entries(document: Any, office: int) -> Iterator[_Entry]:
    templates = {
        row["tp"]: row["dir"] for row in document.get("arq", []) if row["dir"].startswith(ROOT)
    }
    for poll in document["pl"]:
        held_on = datetime.strptime(poll["dt"], "%d/%m/%Y").date()
        cycle = str(poll.get("c") or document.get("c") or f"ele{held_on.year}")
        for election in poll["e"]:
            areas = {
                area["cd"].upper()
                for area in election.get("abr", [])
                if any(whole_number(one["cd"]) == office for one in area.get("cp", []))
            }
            if areas:
                code, poll_code = whole_number(election["cd"]), whole_number(poll["cd"])
                yield _Entry(
                    Round(cycle, held_on.year, code, office, poll_code, templates),
                    held_on,
                    whole_number(election["cdt2"]) if election.get("cdt2") else None,
                    whole_number(election["t"]) == 2,
                    areas,
                )
