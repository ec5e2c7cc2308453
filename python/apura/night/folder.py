"""Reading and writing a night folder. docs/nowcast.md describes its files."""

import json
import shutil
from collections.abc import Collection, Mapping
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Literal
from uuid import uuid4

import numpy as np
import pandas as pd
from pydantic import BaseModel, Field

from apura.errors import ApuraError
from apura.night import abroad
from apura.night.calibration import read_record
from apura.night.contest import ABROAD, ID_COLUMNS, PREVIOUS_RUNOFF_COLUMNS, Contest, Night
from apura.night.layout import (
    ID_LIMITS,
    MUNICIPALITY_KEY,
    STATE_KEY,
    ZONE_KEY,
    regions,
    unit_keys,
    within,
)
from apura.night.names import stored_names
from apura.night.prior import POLLS, TURNOUT_GROUPS, read_prior
from apura.night.stored import load_baseline
from apura.races import NATION, Office, Race
from apura.sources.files import sha256_of
from apura.sources.user_tables import Column, Kind, locate, read_table, reject_rows
from apura.warehouse.workspace import Workspace

COUNTS, FIRST_ROUND, SECTION_LIST = "counts.csv", "first_round.csv", "sections.csv"
ABROAD_COUNTS, ABROAD_FIRST_ROUND = "abroad.csv", "abroad_first_round.csv"
PREVIOUS, PRESIDENT = "previous.csv", "president"
SETTINGS, SIMULATED = "settings.json", "SIMULATED.txt"
FILES = (
    SETTINGS,
    COUNTS,
    FIRST_ROUND,
    PREVIOUS,
    SECTION_LIST,
    ABROAD_COUNTS,
    ABROAD_FIRST_ROUND,
    POLLS,
    TURNOUT_GROUPS,
)
OTHER_VOTES_IN_A_RUNOFF = 0.005


def _count(name: str, is_optional: bool = False) -> Column:
    return Column(name, Kind.INTEGER, not is_optional, is_optional, minimum=0, maximum=10**10)


def _ids(names: tuple[str, ...], is_optional: bool = True) -> list[Column]:
    return [
        Column(name, Kind.INTEGER, not is_optional, is_optional, 0, ID_LIMITS[name] - 1)
        for name in names
    ]


COUNT_COLUMNS = [
    Column("collected_at", Kind.TIMESTAMP),
    Column("state"),
    *_ids(ID_COLUMNS[:2]),
    *map(_count, ("electorate_total", "electorate_counted", "votes_*")),
    *(_count(name, is_optional=True) for name in ("sections_total", "sections_counted")),
    *(_count(name, is_optional=True) for name in ("valid_votes", "annulled_*")),
    Column("generated_at", Kind.TIMESTAMP, required=False, nullable=True),
]
FIRST_ROUND_COLUMNS = [
    Column("state"),
    *_ids(ID_COLUMNS),
    *map(_count, ("electorate", "valid_votes")),
    Column("votes_*", Kind.INTEGER, nullable=True, minimum=0, maximum=10**10),
    *(_count(name, is_optional=True) for name in PREVIOUS_RUNOFF_COLUMNS),
    Column("counted_at", Kind.TIMESTAMP, required=False, nullable=True),
]
SECTION_COLUMNS = [
    Column("state"),
    *_ids(ID_COLUMNS, is_optional=False),
    Column("counted_at", Kind.TIMESTAMP, nullable=True),
]


def _read_units(path: Path, columns: list[Column], allow_empty: bool = False) -> pd.DataFrame:
    rows = read_table(path, columns, allow_empty)
    rows["state"] = rows["state"].str.upper()
    reject_rows(
        path,
        ~rows["state"].isin(regions().index),
        lambda line: f"{rows['state'][line]!r} is not a state; use its two letters, or ZZ abroad",
    )
    for parent, child in pairwise(ID_COLUMNS):
        if child in rows:
            is_orphan = rows[child].notna() & pd.isna(rows.get(parent))
            reject_rows(path, is_orphan, f"this row has a {child} but no {parent}")
    return rows


def _candidates(rows: pd.DataFrame) -> list[str]:
    return list(rows.filter(regex=r"^votes_\d+$").columns)


def _reject_above(path: Path, part: pd.Series, name: str, rows: pd.DataFrame, whole: str) -> None:
    reject_rows(
        path,
        part > rows[whole],
        lambda line: f"{name} ({part[line]}) cannot exceed {whole} ({rows[whole][line]})",
    )


def _without_repeats(path: Path, rows: pd.DataFrame, *also: str) -> pd.DataFrame:
    """An exact repeat counts once, and two different rows for one unit are an error."""
    key = rows[list(also)].assign(unit=unit_keys(rows))
    if not key.duplicated().any():
        return rows
    is_kept = ~rows.duplicated()
    reject_rows(
        path, key[is_kept].duplicated(), "an earlier row gives other counts for the same unit"
    )
    return rows[is_kept]


def _reject_first_round(path: Path, valid: pd.Series, votes: pd.Series) -> None:
    """Two columns of a first round must not pass for a runoff, which one of them would win."""
    is_known = valid.notna()
    if valid.sum() > (1 + OTHER_VOTES_IN_A_RUNOFF) * votes[is_known].sum():
        raise ApuraError(
            f"{path} has two votes_ columns, as a runoff does, but they do not add up to "
            "valid_votes. For a first round, add a third candidate's column."
        )


def _read_counts(path: Path) -> tuple[pd.DataFrame, tuple[int, ...]]:
    rows = _read_units(path, COUNT_COLUMNS)
    candidates, counted = _candidates(rows), "electorate_counted"
    if len(candidates) < 2 or (len(candidates) > 2 and "valid_votes" not in rows):
        raise ApuraError(
            f"{path} needs exactly two columns named votes_<ballot number> for a runoff, or "
            "valid_votes and three or more for a first round, but has "
            f"{', '.join(candidates) or 'none'}."
        )
    _reject_above(path, rows[counted], counted, rows, "electorate_total")
    votes = rows[candidates].sum(axis=1)
    if len(candidates) == 2:
        _reject_above(path, votes, "the finalists' votes", rows, counted)
        _reject_first_round(
            path, rows.pop("valid_votes") if "valid_votes" in rows else votes, votes
        )
    else:
        reject_rows(path, rows["valid_votes"].isna(), "valid_votes is empty")
        _reject_above(path, votes, "the candidates' votes", rows, "valid_votes")
        _reject_above(path, rows["valid_votes"], "valid_votes", rows, counted)
    if {"sections_total", "sections_counted"} <= set(rows):
        _reject_above(path, rows["sections_counted"], "sections_counted", rows, "sections_total")
    numbers = tuple(int(name.removeprefix("votes_")) for name in candidates)
    # Spreadsheets drop seconds, so a unit may have two readings at one time. The further stands.
    rows = _without_repeats(path, rows, "collected_at", counted)
    return rows.sort_values(["collected_at", counted], kind="stable"), numbers


def read_baseline(path: Path, finalists: list[str]) -> pd.DataFrame:
    rows = _read_units(path, [*map(_count, finalists), *FIRST_ROUND_COLUMNS])
    rows = rows.drop(columns=rows.filter(regex=r"^votes_.*\D").columns)
    votes = rows[_candidates(rows)].sum(axis=1)
    _reject_above(path, votes, "the candidates' votes", rows, "valid_votes")
    _reject_above(path, rows["valid_votes"], "valid_votes", rows, "electorate")
    if not (rows[finalists].to_numpy().any() if finalists else votes.any()):
        whom = "either finalist" if finalists else "any candidate"
        raise ApuraError(f"{path} has no vote for {whom}, so it gives no baseline.")
    return _without_repeats(path, rows)


def _stored_baseline(
    path: Path, workspace: Workspace | None, race: Race, finalists: list[str], with_sections: bool
) -> pd.DataFrame:
    """`finalists` is empty in a first round, whose baseline is the previous race."""
    rows = load_baseline(workspace, race, bool(finalists), with_sections) if workspace else None
    if rows is None or not set(finalists) <= set(rows):
        wanted = f"{race.year} with {' and '.join(finalists)}" if finalists else race.previous.year
        raise ApuraError(
            f"{path} is missing, and the warehouse has no first round of {wanted} for "
            f"{race.office}. Add the file, load that election with `apura run`, or give --office."
        )
    return rows


def race_of(year: int, states: Collection[str], office: Office | None = None) -> Race:
    """The one rule for a night that does not state its office: with one state, a governor's."""
    office = office or (Office.GOVERNOR if len(states) == 1 else Office.PRESIDENT)
    if not office.is_national and (len(states) != 1 or ABROAD in states):
        raise ApuraError(
            f"A governor's night has one state, but this one has {', '.join(sorted(states))}."
        )
    return Race.in_state(year, office, min(states, default=NATION))


def _reject_unknown(path: Path, rows: pd.DataFrame, known: np.ndarray, finest: int) -> None:
    """A unit is unknown if the first round lists its siblings but not it."""
    keys = unit_keys(rows)
    levels = [
        ("state", STATE_KEY, None),
        ("municipality_id_tse", MUNICIPALITY_KEY, STATE_KEY),
        ("zone", ZONE_KEY, MUNICIPALITY_KEY),
    ]
    for column, level, above in levels:
        if level < finest:
            return
        units, listed = within(keys, level), np.unique(within(known, level))
        is_unknown = ~np.isin(units, listed)
        if above:
            divided = within(listed[listed % above > 0], above)
            is_unknown &= (units % above > 0) & np.isin(within(keys, above), divided)
        if is_unknown.any():
            value = rows[column].to_numpy(object)[is_unknown.argmax()]
            problem = f"the first round has no {column} {value} there; correct it or add it"
            reject_rows(path, pd.Series(is_unknown, rows.index), problem)


def _read_abroad(folder: Path, finalists: tuple[int, int]) -> pd.DataFrame | None:
    if not (counts := locate(folder, ABROAD_COUNTS)).exists():
        return None
    return abroad.pair_countries(
        abroad.read_countries(locate(folder, ABROAD_FIRST_ROUND), finalists),
        abroad.read_countries(counts, finalists, is_timed=True),
    )


_Percentage = Annotated[float, Field(gt=0, lt=100)]


class _Exported(BaseModel):
    """What a replay takes from the settings that `night export` writes."""

    format_version: Literal[1] = 1
    race_id: Annotated[str, Field(pattern=r"^\d{4}-(president|governor)-[A-Z]{2}$")] | None = None
    prior_pct: _Percentage | dict[int, _Percentage] | None = None
    names: dict[int, str] = {}


def _read_contest(
    folder: Path,
    counts: pd.DataFrame,
    candidates: tuple[int, ...],
    office: Office | None,
    workspace: Workspace | None,
) -> Contest:
    day, states = counts["collected_at"].min().date(), set(counts["state"])
    finalists = [f"votes_{number}" for number in candidates] if len(candidates) == 2 else []
    if (path := locate(folder, FIRST_ROUND if finalists else PREVIOUS)).exists():
        baseline = read_baseline(path, finalists)
        race = race_of(day.year, set(baseline["state"]), office)
    else:
        race = race_of(day.year, states, office or Office.PRESIDENT)
        has_list = locate(folder, SECTION_LIST).exists()
        baseline = _stored_baseline(path, workspace, race, finalists, has_list)
    return Contest(race, day, candidates, baseline)


def read_night(
    folder: Path, workspace: Workspace | None = None, office: Office | None = None
) -> Night:
    """The warehouse supplies the baseline if the folder has none."""
    paths = {name: locate(folder, name) for name in FILES}
    if not paths[COUNTS].is_file():
        raise ApuraError(f"{folder} is not a night folder: it has no {COUNTS}.")
    exported = _Exported()
    if (folder / SETTINGS).exists():
        exported = read_record(folder / SETTINGS, _Exported, "Correct it or remove it.")
    if exported.race_id and not office:
        office = Race.from_id(exported.race_id).office
    counts, candidates = _read_counts(paths[COUNTS])
    contest = _read_contest(folder, counts, candidates, office, workspace)
    known, sections = unit_keys(contest.baseline), None
    # Municipalities and zones are created between elections, though not between rounds.
    _reject_unknown(paths[COUNTS], counts, known, ZONE_KEY if contest.is_runoff else STATE_KEY)
    if paths[SECTION_LIST].exists():
        sections = _read_units(paths[SECTION_LIST], SECTION_COLUMNS, allow_empty=True)
        # Sections are created and merged between rounds, so only their municipality must be known.
        _reject_unknown(
            paths[SECTION_LIST],
            sections,
            known,
            MUNICIPALITY_KEY if contest.is_runoff else STATE_KEY,
        )
    prior = read_prior(folder)
    read = [path for path in (*paths.values(), folder / SETTINGS) if path.exists()]
    night = Night(
        folder.resolve().name,
        contest,
        counts,
        sections,
        _read_abroad(folder, (candidates[0], candidates[1])) if contest.is_runoff else None,
        prior.prior_pct if prior else exported.prior_pct,
        {path.name: sha256_of(path) for path in read},
        stored_names(workspace, contest) | exported.names,
        (folder / SIMULATED).exists(),
        paths=tuple(read),
    )
    if (folder / PRESIDENT).is_dir():
        return with_president(night, read_night(folder / PRESIDENT, workspace, Office.PRESIDENT))
    return night


def with_president(night: Night, president: Night) -> Night:
    """A governor's night beside the President's, which was counted on the same machines."""
    race, other = night.contest.race, president.contest
    is_same_count = other.held_on == night.contest.held_on and other.race.office.is_national
    if not is_same_count or race.area not in set(president.counts["state"]):
        raise ApuraError(
            f"{president.name} is not the President's count in the state of the governor's night "
            f"{night.name}, on {night.contest.held_on}."
        )
    hashes = {f"{PRESIDENT}/{name}": sha for name, sha in president.file_hashes.items()}
    return replace(
        night,
        contest=replace(night.contest, president=other),
        president=president.counts,
        file_hashes={**night.file_hashes, **hashes},
        paths=(*night.paths, *president.paths),
    )


def _tables(night: Night) -> dict[str, pd.DataFrame]:
    votes = night.contest.vote_columns
    # Shares refer to the first column of votes, so the finalists go in their order.
    counts = night.counts[[*night.counts.columns.drop(votes), *votes]]
    tables = {
        COUNTS: counts,
        FIRST_ROUND if night.contest.is_runoff else PREVIOUS: night.contest.baseline,
    }
    if night.sections is not None:
        tables[SECTION_LIST] = night.sections
    if night.abroad is not None:
        for name, keys, sides in (
            (ABROAD_COUNTS, ["collected_at", "country"], abroad.RUNOFF_COLUMNS),
            (ABROAD_FIRST_ROUND, ["country"], abroad.FIRST_ROUND_COLUMNS),
        ):
            rows = night.abroad[[*keys, *sides]].drop_duplicates()
            tables[name] = rows.set_axis([*keys, *votes], axis=1)
    return tables


def write_night(night: Night, folder: Path, extra: Mapping[str, str] | None = None) -> None:
    """Write the whole folder or nothing. `extra` maps more files' names to their text."""
    folder = folder.resolve()
    if folder.is_file() or any(folder.glob("*")):
        raise ApuraError(f"{folder} already exists and is not empty. Choose a new folder.")
    draft = folder.with_name(f".{folder.name}.{uuid4().hex[:8]}")
    draft.mkdir(parents=True)
    try:
        for name, rows in _tables(night).items():
            rows.to_csv(draft / name, index=False, encoding="utf-8", lineterminator="\n")
        note = f"{night.name} is simulated: its order of counting or its result is invented.\n"
        notes = {SIMULATED: note} if night.is_simulated else {}
        notes[SETTINGS] = json.dumps({"format_version": 1, "race_id": night.contest.race.race_id})
        for name, text in {**notes, **(extra or {})}.items():
            (draft / name).write_text(text, encoding="utf-8")
        if night.contest.president and night.president is not None:
            write_night(
                Night(PRESIDENT, night.contest.president, night.president), draft / PRESIDENT
            )
        if folder.exists():
            folder.rmdir()
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
