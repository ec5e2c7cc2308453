"""An invented night, so that a rehearsal needs no data."""

from dataclasses import replace
from datetime import date

import numpy as np
import pandas as pd

from apura.demo.geography import STATE_CODES, Size, invent_municipalities
from apura.demo.registers import first_register
from apura.demo.votes import CANDIDATES, invent_votes
from apura.errors import ApuraError
from apura.night.contest import ABROAD, ID_COLUMNS, Contest, Night
from apura.night.simulate import Returns, make_night
from apura.races import Race
from apura.sources.feed.catalogue import Wanted

NATION_SIZE = Size(municipalities=200, sections=4_000)
STATE_SIZE = Size(municipalities=60, sections=2_000, states=1)
UPDATES = 180
POLL_ERROR_PP = 2
PRESIDENTS_RUNOFF = Wanted()


def _sections(ids: pd.DataFrame, counts: pd.DataFrame) -> pd.DataFrame:
    votes = counts.filter(like="votes_")
    return ids.join(votes.assign(electorate=counts["electorate"], valid_votes=votes.sum(axis=1)))


def invent_night(
    day: date, size: Size | None = None, wanted: Wanted = PRESIDENTS_RUNOFF, seed: int = 1
) -> Night:
    """A first round's baseline is another election drawn for the same electors."""
    is_national, rng = wanted.office.is_national, np.random.default_rng(seed)
    if not is_national and wanted.area not in STATE_CODES:
        raise ApuraError(f"{wanted.area!r} is not a state. Give its two letters, such as RJ.")
    size = size or (NATION_SIZE if is_national else STATE_SIZE)
    municipalities = invent_municipalities(size, rng)
    register = first_register(municipalities, size, rng)
    rounds = invent_votes(municipalities, register, rng).rounds
    places = register.places.iloc[register.sections["place"]].reset_index(drop=True)
    codes = municipalities["municipality_id_tse"].to_numpy()[places["municipality"]]
    ids = places[["state", "zone"]].assign(
        municipality_id_tse=codes, section=register.sections["section"]
    )
    ids = ids.astype(dict.fromkeys(ID_COLUMNS, "Int64"))
    if not is_national:
        ids = ids[ids["state"] != ABROAD].assign(state=wanted.area)
    counts = (
        invent_votes(municipalities, register, rng).rounds[1] if wanted.round == 1 else rounds[2]
    )
    sections = _sections(ids, counts)
    totals = sections.filter(regex="^votes_").sum()
    numbers = tuple(int(name.removeprefix("votes_")) for name in totals.index)
    race = Race(day.year, wanted.office, wanted.area)
    returns = Returns(Contest(race, day, numbers, _sections(ids, rounds[1])), sections)
    listed, by_zone = (
        make_night(returns, "mixed", level, seed, updates=UPDATES)
        for level in ("sections", "zones")
    )
    polled = 100 * totals.to_numpy() / totals.sum() + rng.normal(0, POLL_ERROR_PP, len(numbers))
    prior = dict(
        zip(numbers[: 2 if wanted.round == 1 else 1], polled.round(1).tolist(), strict=False)
    )
    return replace(listed, counts=by_zone.counts, prior_pct=prior, names=CANDIDATES)
