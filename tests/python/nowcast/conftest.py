from datetime import date

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from apura.night.contest import Contest
from apura.night.simulate import Returns
from apura.races import Race

STATES = ["AM", "PA", "BA", "CE", "PE", "GO", "MT", "MG", "RJ", "SP", "PR", "RS"]


def invent_election(seed=0, year=2002, towns_per_state=14):
    """Finalists 31 and 52; the voters of 77 lean to 31. States lean the same way in every seed."""
    rng = np.random.default_rng(seed)
    town_state = np.repeat(np.arange(len(STATES)), towns_per_state)
    sections = rng.choice([4, 10, 30, 90], len(town_state))
    town = np.repeat(np.arange(len(town_state)), sections)
    state, size = town_state[town], len(town)

    def by(group, sd):
        return rng.normal(0, sd, group.max() + 1)[group]

    lean = np.linspace(0.8, -0.8, len(STATES))[state] + by(town, 0.4) + rng.normal(0, 0.3, size)
    electorate = rng.integers(1500, 3500, size)
    valid = rng.binomial(electorate, 0.75)
    others = rng.binomial(valid, expit(-1.8 + by(town, 0.3)))
    first = rng.binomial(valid - others, expit(lean))
    moved = rng.binomial(others, expit(0.5 + by(state, 0.2) + by(town, 0.3) + lean / 2))
    units = pd.DataFrame(
        {
            "state": np.array(STATES)[state],
            "municipality_id_tse": town + 1000,
            "zone": 1 + (lean > pd.Series(lean).groupby(town).transform("median")),
            "section": np.arange(size),
            "electorate": electorate,
        }
    )
    first_round = units.assign(
        valid_votes=valid, votes_31=first, votes_52=valid - others - first, votes_77=others
    )
    runoff = units.assign(votes_31=first + moved, votes_52=valid - first - moved)
    return Returns(Contest(Race(year), date(year, 10, 27), (31, 52), first_round), runoff)


@pytest.fixture(scope="session")
def invent():
    return invent_election


@pytest.fixture(scope="session")
def election():
    return invent_election()


@pytest.fixture
def small_night(tmp_path):
    """`small_night(counts=..., polls=...)` writes a folder, with these files' text replaced."""
    files = {
        "first_round": "state,municipality_id_tse,electorate,valid_votes,votes_31,votes_52\n"
        "AC,1,1000,800,300,400\nAC,2,3000,2400,1200,900\nSP,3,9000,7000,3000,3300\n",
        "counts": "collected_at,state,municipality_id_tse,electorate_total,electorate_counted,"
        "votes_31,votes_52\n2002-10-27 18:00:00,AC,,4000,1000,350,440\n"
        "2002-10-27 18:00:00,AC,1,1000,1000,350,440\n2002-10-27 18:30:00,SP,,9000,4500,1700,1800\n"
        "2002-10-27 19:00:00,AC,,4000,4000,1750,1440\n"
        "2002-10-27 19:00:00,SP,,9000,9000,3500,3510\n",
    }

    def write(**changed):
        folder = tmp_path / "noite de apuração"
        folder.mkdir(exist_ok=True)
        for name, text in (files | changed).items():
            text = text(files[name]) if callable(text) else text
            if text is not None:
                (folder / f"{name}.csv").write_text(text, encoding="utf-8")
        return folder

    return write
