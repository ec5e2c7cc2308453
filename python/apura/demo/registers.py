"""Invented polling places and sections, and what happens to them between elections."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from apura.demo.geography import ABROAD, Size

ELECTORS_PER_SECTION = 330
SECTIONS_PER_ZONE = 100
SECTIONS_PER_PLACE = 3

# CD_TIPO_LOCAL
ORDINARY, TRANSIT, PRISON = 1, 2, 3

EVENT_SHARES = {
    "unchanged": 0.76,
    "abbreviated": 0.08,
    "renumbered": 0.05,
    "renamed": 0.04,
    "moved": 0.03,
    "split": 0.025,
    "merged": 0.015,
}

_KINDS = {
    "ESCOLA MUNICIPAL": "E. M.",
    "COLÉGIO ESTADUAL": "C. E.",
    "ESCOLA ESTADUAL": "E. E.",
    "CENTRO DE EDUCAÇÃO INFANTIL": "CEI",
}
_ANIMALS = """SABIÁ TUCANO ARARA JABUTI CAPIVARA TATU QUATI JAÇANÃ SERIEMA CURIÓ TAMANDUÁ BOTO
    MUTUM JACU INHAMBU GAVIÃO CORUJA GARÇA ONÇA LONTRA SAGUI PREÁ CUTIA PACA GAMBÁ TEIÚ""".split()  # noqa: SIM905
_THINGS = """VIDRO PAPEL NUVEM CRISTAL VELUDO COBRE ALGODÃO MARFIM BRONZE SEDA BARRO PRATA AÇÚCAR
    GELO VENTO ORVALHO FUMAÇA ESPUMA ÂMBAR LINHO GIZ CORAL JADE MEL""".split()  # noqa: SIM905
_PLANTS = """ACÁCIAS BROMÉLIAS CAMÉLIAS DÁLIAS FIGUEIRAS GARDÊNIAS HORTÊNSIAS JABUTICABEIRAS
    LARANJEIRAS MAGNÓLIAS NOGUEIRAS ORQUÍDEAS PITANGUEIRAS QUARESMEIRAS ROSEIRAS""".split()  # noqa: SIM905


@dataclass(frozen=True)
class Register:
    """One election's places, and its sections, whose `place` is a row number in `places`.

    A place's `municipality` is a row number in the municipalities; `event`, `previous_zone` and
    `previous_place_number` say what it really was at the election before. Without section files,
    one row of `sections` stands for a whole zone, and its `count` says for how many.
    """

    places: pd.DataFrame
    sections: pd.DataFrame


def first_register(municipalities: pd.DataFrame, size: Size, rng: np.random.Generator) -> Register:
    zones = 1 + (municipalities["sections"].to_numpy() - 1) // SECTIONS_PER_ZONE
    rows = municipalities["sections"].to_numpy() if size.has_section_files else zones
    municipality = np.repeat(municipalities.index, rows)
    rank = _rank_within(municipality)
    first_zone = pd.Series(zones).groupby(municipalities["state"]).cumsum().to_numpy() - zones + 1
    zone = first_zone[municipality] + rank * zones[municipality] // rows[municipality]
    starts_place = (rank == 0) | (np.diff(zone, prepend=0) != 0)
    starts_place |= rng.random(len(municipality)) < 1 / SECTIONS_PER_PLACE
    places = pd.DataFrame({"municipality": municipality[starts_place], "zone": zone[starts_place]})
    places = places.assign(
        **_buildings(municipalities.iloc[places["municipality"]], rng),
        state=municipalities["state"].to_numpy()[places["municipality"]],
        place_number=1_015 + 8 * _rank_within(places["municipality"]),
        place_type=ORDINARY,
        lean=rng.normal(0, 0.3, len(places)) * size.has_section_files,
    )
    count = (municipalities["sections"].to_numpy() // rows)[municipality]
    sections = pd.DataFrame(
        {
            "place": np.cumsum(starts_place) - 1,
            "count": count,
            "registered": (count * rng.uniform(0.6, 1.2, len(municipality)) * ELECTORS_PER_SECTION),
            "hosts_aggregated": (rng.random(len(municipality)) < 0.04) & size.has_section_files,
        }
    ).astype({"registered": int})
    places, sections = _add_special_places(municipalities, places, sections)
    return Register(places, sections.assign(section=_section_numbers(places, sections)))


def next_register(
    register: Register,
    municipalities: pd.DataFrame,
    rezoned_states: list[str],
    rng: np.random.Generator,
) -> Register:
    """Four years on: the electorate has grown, and some places have changed."""
    places, sections = register.places.copy(), register.sections.copy()
    events = rng.choice(list(EVENT_SHARES), len(places), p=list(EVENT_SHARES.values()))
    is_stable = (places["place_type"] != ORDINARY) | (places["state"] == ABROAD)
    places = places.assign(
        event=np.where(is_stable, "unchanged", events),
        previous_zone=places["zone"],
        previous_place_number=places["place_number"],
    )
    places, sections = _merge(places, sections)
    places, sections = _split(places, sections)
    _change_buildings(places, municipalities, rng)
    _renumber(places, places["event"].isin(["renumbered", "split_off"]), rng)
    _rezone(places, sections, places["state"].isin(rezoned_states), rng)
    growth = rng.normal(0.04, 0.03, len(municipalities))[
        places["municipality"].to_numpy()[sections["place"]]
    ]
    growth += rng.normal(0, 0.02, len(sections))
    sections["registered"] = (sections["registered"] * np.exp(growth)).round().astype(int)
    return Register(places, sections)


def _rank_within(groups: np.ndarray | pd.Series) -> np.ndarray:
    return pd.Series(np.asarray(groups)).groupby(np.asarray(groups)).cumcount().to_numpy()


def _section_numbers(places: pd.DataFrame, sections: pd.DataFrame) -> np.ndarray:
    zones = places.groupby(["state", "zone"]).ngroup().to_numpy()
    return 1 + _rank_within(zones[sections["place"]])


def _phrases(count: int, rng: np.random.Generator, *parts: list[str]) -> np.ndarray:
    words = [pd.Series(part).take(rng.integers(len(part), size=count)).array for part in parts]
    return np.asarray(sum((" " + word for word in words[1:]), words[0]))


def _building_names(count: int, rng: np.random.Generator) -> np.ndarray:
    return _phrases(count, rng, list(_KINDS), _ANIMALS, ["DE"], _THINGS)


def _buildings(seats: pd.DataFrame, rng: np.random.Generator) -> dict[str, np.ndarray]:
    count = len(seats)
    street = _phrases(count, rng, ["RUA DAS", "AVENIDA DAS"], _PLANTS, ["DE"], _THINGS)
    return {
        "place_name": _building_names(count, rng),
        "address": street + ", " + rng.integers(1, 2_000, count).astype(str).astype(object),
        "neighbourhood": _phrases(count, rng, ["JARDIM DAS"], _PLANTS),
        "longitude": seats["longitude"].to_numpy() + rng.normal(0, 0.02, count),
        "latitude": seats["latitude"].to_numpy() + rng.normal(0, 0.02, count),
    }


def _add_special_places(
    municipalities: pd.DataFrame, places: pd.DataFrame, sections: pd.DataFrame
) -> tuple[pd.DataFrame, pd.DataFrame]:
    """Each capital has a prison and a place for voters in transit, with one section each."""
    hosts = places[municipalities["is_capital"].to_numpy()[places["municipality"]]].drop_duplicates(
        "municipality"
    )
    special = pd.concat(
        hosts.assign(place_type=kind, place_number=1_000 + kind, place_name=name, address=address)
        for kind, name, address in (
            (TRANSIT, "ESTAÇÃO DOS VIAJANTES", "PRAÇA DA PARTIDA, 1"),
            (PRISON, "CADEIA DE PAPELÃO", "ESTRADA SEM FIM, 1"),
        )
    )
    added = pd.DataFrame(
        {
            "place": len(places) + np.arange(len(special)),
            "count": 1,
            "registered": np.where(special["place_type"] == PRISON, 40, 0),
            "hosts_aggregated": False,
        }
    )
    return (
        pd.concat([places, special], ignore_index=True),
        pd.concat([sections, added], ignore_index=True),
    )


def _merge(places: pd.DataFrame, sections: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A merged place takes in the sections of the next one in its zone, which closes."""
    before = places.shift()
    closes = (before["event"] == "merged") & (places["event"] == "unchanged")
    closes &= (before["municipality"] == places["municipality"]) & (
        before["zone"] == places["zone"]
    )
    closes &= places["place_type"] == ORDINARY
    is_alone = (places["event"] == "merged") & ~closes.shift(-1, fill_value=False)
    places.loc[is_alone, "event"] = "unchanged"
    row = np.cumsum(~closes.to_numpy()) - 1
    return places[~closes].reset_index(drop=True), sections.assign(place=row[sections["place"]])


def _split(places: pd.DataFrame, sections: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A split place gives every second section to a new one."""
    place = sections["place"].to_numpy()
    leaves = (places["event"] == "split").to_numpy()[place] & (_rank_within(place) % 2 == 1)
    parents, child = np.unique(place[leaves], return_inverse=True)
    places.loc[(places["event"] == "split") & ~places.index.isin(parents), "event"] = "unchanged"
    sections.loc[leaves, "place"] = len(places) + child
    children = places.iloc[parents].assign(event="split_off")
    return pd.concat([places, children], ignore_index=True), sections


def _change_buildings(
    places: pd.DataFrame, municipalities: pd.DataFrame, rng: np.random.Generator
) -> None:
    is_new = places["event"].isin(["moved", "split_off"])
    for column, values in _buildings(
        municipalities.iloc[places.loc[is_new, "municipality"]], rng
    ).items():
        places.loc[is_new, column] = values
    is_renamed = places["event"] == "renamed"
    places.loc[is_renamed, "place_name"] = _building_names(is_renamed.sum(), rng)
    is_short = places["event"] == "abbreviated"
    for column, spellings in ("place_name", _KINDS), ("address", {"RUA": "R.", "AVENIDA": "AV."}):
        patterns = {f"^{long}": short for long, short in spellings.items()}
        places.loc[is_short, column] = places.loc[is_short, column].replace(patterns, regex=True)


def _renumber(places: pd.DataFrame, chosen: pd.Series, rng: np.random.Generator) -> None:
    highest = places.groupby("municipality")["place_number"].transform("max")
    rows = rng.permutation(places.index[chosen])
    places.loc[rows, "place_number"] = highest[rows] + 8 * (
        1 + _rank_within(places["municipality"][rows])
    )


def _rezone(
    places: pd.DataFrame, sections: pd.DataFrame, chosen: pd.Series, rng: np.random.Generator
) -> None:
    """Join zones in pairs and deal the numbers again, so an old key may name another building."""
    places.loc[chosen, "zone"] = (places.loc[chosen, "zone"] + 1) // 2
    rows = rng.permutation(places.index[chosen & (places["place_type"] == ORDINARY)])
    places.loc[rows, "place_number"] = 1_015 + 8 * _rank_within(places["municipality"][rows])
    is_rezoned = chosen.to_numpy()[sections["place"]]
    sections.loc[is_rezoned, "section"] = _section_numbers(places, sections)[is_rezoned]
