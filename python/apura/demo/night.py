"""An invented night, so that a rehearsal needs no data."""

from dataclasses import replace
from datetime import date

import numpy as np

from apura.demo.geography import Size, invent_municipalities
from apura.demo.registers import first_register
from apura.demo.votes import FINALISTS, invent_votes
from apura.night.contest import ID_COLUMNS, Contest, Night
from apura.night.simulate import Returns, make_night
from apura.races import Race

SIZE = Size(municipalities=200, sections=4_000)
UPDATES = 180
POLL_ERROR_PP = 2


def invent_night(day: date, size: Size = SIZE, seed: int = 1) -> Night:
    rng = np.random.default_rng(seed)
    towns = invent_municipalities(size, rng)
    register = first_register(towns, size, rng)
    rounds = invent_votes(towns, register, rng).rounds
    places = register.places.iloc[register.sections["place"]].reset_index(drop=True)
    town = places["town"].to_numpy()
    ids = places[["state", "zone"]].assign(
        municipality_id_tse=towns["municipality_id_tse"].to_numpy()[town],
        section=register.sections["section"],
    )
    ids = ids.astype(dict.fromkeys(ID_COLUMNS, "Int64"))
    candidates = rounds[1].filter(like="votes_")
    first_round = ids.join(candidates).assign(
        electorate=rounds[1]["electorate"], valid_votes=candidates.sum(axis=1)
    )
    votes = rounds[2][[f"votes_{number}" for number in FINALISTS]]
    runoff = ids.join(votes).assign(electorate=rounds[2]["electorate"])
    contest = Contest(Race(day.year), day, tuple(FINALISTS), first_round)
    listed, by_zone = (
        make_night(Returns(contest, runoff), "mixed", level, seed, updates=UPDATES)
        for level in ("sections", "zones")
    )
    result_pct = 100 * votes.iloc[:, 0].sum() / votes.to_numpy().sum()
    prior_pct = round(float(result_pct + rng.normal(0, POLL_ERROR_PP)), 1)
    return replace(listed, counts=by_zone.counts, prior_pct=prior_pct)
