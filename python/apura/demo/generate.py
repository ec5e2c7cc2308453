"""Writing a folder of invented elections that `apura fetch --source` takes."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pandas as pd

from apura.demo.geography import ABROAD, Size, invent_municipalities
from apura.demo.governors import invent_governors
from apura.demo.ibge_files import write_context
from apura.demo.registers import Register, first_register, next_register
from apura.demo.tse_files import InventedElection, write_code_table, write_election
from apura.demo.votes import RULED_OUT, invent_votes, plant_deviations
from apura.progress import track
from apura.sources.folder import INVENTED_MARKER
from apura.warehouse.calendar import FIRST_YEAR, TERM_YEARS

__all__ = ["YEARS", "Size", "Truth", "generate", "mark_as_invented"]

YEARS = tuple(FIRST_YEAR + TERM_YEARS * term for term in range(5))
REZONING_YEAR = YEARS[2]
DEMO_SIZE = Size()
EVENT = "free_transport"


@dataclass(frozen=True)
class Truth:
    """What the files do not say, for scoring the methods that read them.

    `links` has a row for each place after the first election: `election_year`, `state`,
    `municipality_id_tse`, `zone`, `place_number`, `previous_zone`, `previous_place_number` and
    `event`. After `moved` and `split_off` the voters are in another building; a `merged` place
    also holds those of a closed neighbour. `transitions` has each year's national flows.
    """

    planted: pd.DataFrame
    links: pd.DataFrame
    transitions: dict[int, pd.DataFrame]


def generate(folder: Path, size: Size = DEMO_SIZE, seed: int = 1) -> Truth:
    """Write the five elections one at a time. The same size and seed give the same bytes."""
    mark_as_invented(folder)
    # The governors draw from a stream of their own, so they change no vote for President.
    rng, governors_rng = np.random.default_rng(seed), np.random.default_rng([seed, 1])
    municipalities = invent_municipalities(size, rng)
    at_home = municipalities[municipalities["state"] != ABROAD]
    write_code_table(folder, at_home, YEARS[-1])
    write_context(folder, at_home, rng)
    _write_events(folder, at_home)
    register = first_register(municipalities, size, rng)
    links, transitions = [], {}
    for year in track(YEARS, "Inventing elections"):
        if year != YEARS[0]:
            rezoned = list(at_home["state"].unique()[::3]) if year == REZONING_YEAR else []
            register = next_register(register, municipalities, rezoned, rng)
            links.append(_links(municipalities, register).assign(election_year=year))
        votes = invent_votes(municipalities, register, rng)
        transitions[year] = votes.transitions
        is_last = year == YEARS[-1]
        if is_last:
            planted = plant_deviations(municipalities, register, votes.rounds[2]).assign(
                election_year=year
            )
        governors = invent_governors(municipalities, register, votes, governors_rng)
        election = InventedElection(year, municipalities, register, votes, governors)
        if is_last:
            # A second ballot is what would bring abstainers out.
            drawn = planted.loc[planted["from"] == "abstentions", "municipality_id_tse"]
            election = replace(election, ruled_out=RULED_OUT, new_mayor=max(drawn, default=None))
        write_election(folder, election, size.has_section_files, rng)
    return Truth(planted, pd.concat(links, ignore_index=True), transitions)


def mark_as_invented(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    notice = "Every candidate, place and vote in this folder is invented.\n"
    (folder / INVENTED_MARKER).write_text(notice, encoding="utf-8")


def _write_events(folder: Path, municipalities: pd.DataFrame) -> None:
    """An event in one municipality in eight, on the last runoff day. It moves no vote."""
    ids = municipalities[["municipality_id_ibge"]].iloc[4::8]
    rows = ids.assign(election_year=YEARS[-1], name=EVENT)
    rows.to_csv(folder / "events_invented.csv", index=False, lineterminator="\n")


def _links(municipalities: pd.DataFrame, register: Register) -> pd.DataFrame:
    columns = ["state", "zone", "place_number", "previous_zone", "previous_place_number", "event"]
    codes = municipalities["municipality_id_tse"].to_numpy()[register.places["municipality"]]
    return register.places[columns].assign(municipality_id_tse=codes)
