"""An invented island in the Atlantic, divided into states and municipalities."""

from dataclasses import dataclass

import numpy as np
import pandas as pd
import shapely

# Codes and IBGE's numbers for them. Neighbours in this order are neighbours on the island.
STATE_CODES = {
    "RJ": 33, "SP": 35, "MG": 31, "ES": 32, "BA": 29, "SE": 28, "AL": 27, "PE": 26, "PB": 25,
    "RN": 24, "CE": 23, "PI": 22, "MA": 21, "TO": 17, "AP": 16, "PA": 15, "RR": 14, "AM": 13,
    "AC": 12, "RO": 11, "MT": 51, "GO": 52, "DF": 53, "MS": 50, "PR": 41, "SC": 42, "RS": 43,
}  # fmt: skip
ABROAD = "ZZ"
CITIES_ABROAD = ("Atlântida", "Eldorado", "Pasárgada", "Utopia", "Cocanha", "Xangrilá")

FIRST_STATE_MUNICIPALITIES = 92
ISLAND_CENTRE = np.array([-25.0, -20.0])
ISLAND_RADIUS_DEGREES = 4.0

_LANDFORMS = ["Vila", "Porto", "Serra", "Campo", "Lagoa", "Barra", "Monte", "Vale", "Ponte", "Mata"]
_TRAITS = ["Azul", "Verde", "Grande", "Feliz", "Doce", "Lilás", "Alegre", "do Sul", "do Norte"]
_FICTIONS = [
    "da Fábula",
    "de Papel",
    "do Faz de Conta",
    "da Ficção",
    "do Sonho",
    "da Lenda",
    "de Nuvem",
]


@dataclass(frozen=True)
class Size:
    """How much to invent. A section has about 330 electors, with or without section files."""

    municipalities: int = 600
    sections: int = 9_000
    states: int = len(STATE_CODES)
    has_section_files: bool = True


def invent_municipalities(size: Size, rng: np.random.Generator) -> pd.DataFrame:
    """One row for each municipality and city abroad, with the traits that shape its votes."""
    count = size.municipalities
    points = _points_in_walking_order(count, rng)
    states = _states(count, size.states)
    rank = pd.Series(states).groupby(states).cumcount().to_numpy()
    weight = rng.lognormal(0, 1, count) * np.where(rank == 0, 8, 1)
    home = pd.DataFrame(
        {
            "state": states,
            # IBGE's serial numbers stay far below 90,000, so no code names a real place.
            "municipality_id_ibge": pd.array(
                [STATE_CODES[state] * 100_000 + 90_000 for state in states] + rank, dtype="Int64"
            ),
            "municipality_name": _names(count, rng),
            "longitude": points[:, 0],
            "latitude": points[:, 1],
            "is_capital": rank == 0,
            "sections": 3
            + rng.multinomial(max(size.sections - 3 * count, 0), weight / weight.sum()),
        }
    )
    abroad = pd.DataFrame(
        {"state": ABROAD, "municipality_name": CITIES_ABROAD, "is_capital": False, "sections": 3}
    ).assign(longitude=ISLAND_CENTRE[0], latitude=ISLAND_CENTRE[1])
    municipalities = pd.concat([home, abroad], ignore_index=True)
    municipalities["municipality_id_tse"] = 1_001 + municipalities.index
    size_score = np.log(municipalities["sections"] / municipalities["sections"].median())
    municipalities["wealth"] = 0.6 * smooth_field(municipalities, rng) + 0.4 * size_score
    municipalities["wealth"] += rng.normal(0, 0.4, len(municipalities))
    municipalities["lean"] = 0.4 * municipalities["wealth"] + 0.3 * smooth_field(
        municipalities, rng
    )
    municipalities["lean"] += rng.normal(0, 0.25, len(municipalities))
    municipalities["apathy"] = rng.normal(0, 0.2, len(municipalities))
    return municipalities


def smooth_field(municipalities: pd.DataFrame, rng: np.random.Generator) -> np.ndarray:
    """A random surface of unit variance on which near places have near values."""
    waves = 12
    frequencies = rng.normal(0, 2.5 / ISLAND_RADIUS_DEGREES, (2, waves))
    phases = municipalities[["longitude", "latitude"]].to_numpy() @ frequencies
    return np.sqrt(2 / waves) * np.cos(phases + rng.uniform(0, 2 * np.pi, waves)).sum(axis=1)


def boundaries(municipalities: pd.DataFrame) -> np.ndarray:
    """A polygon for each row: the part of the island that is nearest to it."""
    island = shapely.Point(ISLAND_CENTRE).buffer(ISLAND_RADIUS_DEGREES * 1.03)
    seats = shapely.multipoints(municipalities[["longitude", "latitude"]].to_numpy())
    cells = shapely.get_parts(shapely.voronoi_polygons(seats, extend_to=island, ordered=True))
    return shapely.transform(shapely.intersection(cells, island), lambda xy: xy.round(4))


def _points_in_walking_order(count: int, rng: np.random.Generator) -> np.ndarray:
    """An even scatter, ordered back and forth along bands so that any run of it is compact."""
    turn = np.arange(count) * np.pi * (3 - np.sqrt(5))
    radius = np.sqrt((np.arange(count) + 0.5) / count)
    points = radius[:, None] * np.column_stack([np.cos(turn), np.sin(turn)])
    points += rng.uniform(-0.4, 0.4, points.shape) / np.sqrt(count) * (1 - radius[:, None] ** 8)
    band = np.floor((points[:, 1] + 1) * 2).clip(0, 3)
    order = np.lexsort((points[:, 0] * (-1) ** band, band))
    return ISLAND_CENTRE + ISLAND_RADIUS_DEGREES * points[order]


def _states(count: int, states: int) -> np.ndarray:
    codes = np.array(list(STATE_CODES)[:states])
    if states == 1:
        return codes.repeat(count)
    first = max(count // states, min(FIRST_STATE_MUNICIPALITIES, count // 3))
    others = 1 + np.arange(count - first) * (states - 1) // (count - first)
    return codes[np.concatenate([np.zeros(first, dtype=int), others])]


def _names(count: int, rng: np.random.Generator) -> list[str]:
    names = rng.permutation(
        [f"{a} {b} {c}" for a in _LANDFORMS for b in _TRAITS for c in _FICTIONS]
    ).tolist()
    laps = (divmod(index, len(names)) for index in range(count))
    return [f"{names[index]} {lap + 1}" if lap else names[index] for lap, index in laps]
