"""Two invented registers whose true links are known, made to mislead the linking rules.

Names come from a short list, so they recur. Neighbours share a patron, a street or a door. One
place can be respelt, renamed and renumbered at once, and a closed place's number is reused.
"""

import random
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from itertools import count, product
from pathlib import Path

import pandas as pd

from apura.demo.layouts import header, write_zip

YEARS = (2014, 2018)
STATE, FIRST_MUNICIPALITY, FIRST_IBGE_ID = "RJ", 1000, 3_390_000
# What became of a municipality's numbers. With `no_sections`, no section number recurs.
REGIMES = ("stable", "no_sections", "rezoned", "rezoned_no_sections")

_KINDS = {"ESCOLA MUNICIPAL": "E. M.", "COLÉGIO ESTADUAL": "COL. EST.", "CRECHE": "CRECHE MUN."}
_FIRST = ["MARIA", "JOSÉ", "JOÃO", "ANA", "ANTÔNIO", "ANTÔNIA", "PEDRO", "LUÍS", "LUÍSA", "RITA"]
_FAMILY = ["SILVA", "SOUZA", "LIMA", "COSTA", "ROCHA", "ALVES", "DIAS", "NUNES", "PINTO", "MELO"]
_PATRONS = ["SÃO JOSÉ", "SANTA RITA", "SÃO JOÃO", "BOM JESUS", "ARCO ÍRIS", "BOA VISTA"]
_STREETS = [f"RUA {first} {family}" for first, family in product(_FIRST[:6], _FAMILY[:5])]


@dataclass(frozen=True)
class Place:
    """`sections` pairs each section's number with the id of the electors who vote in it."""

    place_name: str
    address: str
    neighbourhood: str
    latitude: float
    longitude: float
    zone: int = 0
    place_number: int = 0
    sections: tuple[tuple[int, int], ...] = ()


class _Town:
    def __init__(self, rng: random.Random, zone: int) -> None:
        self.rng, self.zone = rng, zone
        self.numbers, self.sections = count(1015, 8), count(1)

    def name(self) -> str:
        pick = self.rng.choice
        person = f"{pick(_FIRST)} {pick(_FAMILY)} {pick(_FAMILY)}"
        return f"{pick(list(_KINDS))} {pick(_PATRONS) if self.rng.random() < 0.2 else person}"

    def building(self, beside: Place | None = None) -> Place:
        rng = self.rng
        door = rng.choice(["S/N", rng.randrange(1, 900), rng.randrange(1, 900)])
        if beside is None:
            position = rng.gauss(-22, 0.03), rng.gauss(-43, 0.03)
            area = f"VILA {rng.choice(_FAMILY)}"
            return Place(self.name(), f"{rng.choice(_STREETS)}, {door}", area, *position)
        is_namesake, is_same_door = rng.random() < 0.25, rng.random() < 0.2
        return replace(
            beside,
            place_name=f"{beside.place_name} {rng.choice(['ANEXO', 'II'])}"
            if is_namesake
            else self.name(),
            address=beside.address if is_same_door else f"{beside.address.split(',')[0]}, {door}",
            latitude=beside.latitude + rng.gauss(0, 0.0005),
        )

    def new_place(self, beside: Place | None = None) -> Place:
        numbers = [next(self.sections) for _ in range(self.rng.randint(1, 8))]
        return replace(
            self.building(beside),
            zone=self.zone,
            place_number=next(self.numbers),
            sections=tuple((number, number) for number in numbers),
        )

    def rehoused(self, place: Place, building: Place) -> Place:
        return replace(
            building, zone=place.zone, place_number=place.place_number, sections=place.sections
        )

    def relabelled(self, place: Place) -> Place:
        rng, name, address = self.rng, place.place_name, place.address
        if rng.random() < 0.08:
            name = self.name()
        if rng.random() < 0.25:
            for long, short in _KINDS.items():
                name = name.replace(long, f"{short} PROF.")
            address = address.replace("RUA", "R.").replace(", ", " N. ")
        if rng.random() < 0.08:
            cut = rng.randrange(len(name))
            name = name[:cut] + name[cut + 1 :]
        if rng.random() < 0.05:
            address = self.building().address
        number = next(self.numbers) if rng.random() < 0.08 else place.place_number
        return replace(place, place_name=name, address=address, place_number=number)

    def four_years_on(self, places: list[Place]) -> Iterator[Place]:
        rng, waiting = self.rng, list(places)
        while waiting:
            place, chance = waiting.pop(), rng.random()
            if chance < 0.04:
                yield self.rehoused(place, self.building(rng.choice([place, None])))
            elif chance < 0.08:
                # It closes, and a neighbour opens for other electors, perhaps under its number.
                successor = self.new_place(beside=place)
                number = rng.choice([place.place_number, successor.place_number])
                yield replace(successor, place_number=number)
            elif chance < 0.11 and len(place.sections) > 1:
                yield replace(place, sections=place.sections[::2])
                yield replace(self.new_place(beside=place), sections=place.sections[1::2])
            elif chance < 0.14 and waiting:
                yield replace(place, sections=place.sections + waiting.pop().sections)
            else:
                yield self.relabelled(place)
            if rng.random() < 0.04:
                yield self.new_place(rng.choice([place, None]))


def _renumbered(places: list[Place], regime: str, rng: random.Random) -> list[Place]:
    """A rezoning deals the same numbers out again, so a surviving key names another building."""
    rng.shuffle(places)
    if regime.startswith("rezoned"):
        places = [replace(place, place_number=1015 + 8 * row) for row, place in enumerate(places)]
    if regime != "stable":
        numbers = count(5001 if regime.endswith("no_sections") else 1)
        places = [
            replace(place, sections=tuple((next(numbers), who) for _, who in place.sections))
            for place in places
        ]
    return places


def invent_sections(municipalities: int, seed: int) -> pd.DataFrame:
    """A row for each section and year. Places that share an `electors_id` are truly linked."""
    rng, rows = random.Random(seed), []
    for number in range(municipalities):
        town, regime = _Town(rng, zone=number + 1), REGIMES[number % len(REGIMES)]
        before = [town.new_place()]
        for _ in range(rng.choice([4, 10, 25, 100])):
            before.append(town.new_place(before[-1] if rng.random() < 0.3 else None))
        after = _renumbered(list(town.four_years_on(before)), regime, rng)
        sizes = [rng.randint(120, 330) for _ in range(next(town.sections))]
        for year, places in zip(YEARS, (before, after), strict=True):
            for place in places:
                growth = rng.lognormvariate(0, 0.1)
                ids = {"election_year": year, "municipality_id_tse": FIRST_MUNICIPALITY + number}
                rows += [
                    asdict(replace(place, sections=()))
                    | ids
                    | {"regime": regime, "section": section, "electors_id": who}
                    | {"voters": round(sizes[who] * growth)}
                    for section, who in place.sections
                ]
    return pd.DataFrame(rows).drop(columns="sections")


_TSE_NAMES = {
    "election_year": "ANO_ELEICAO",
    "round": "NR_TURNO",
    "municipality_id_tse": "CD_MUNICIPIO",
    "zone": "NR_ZONA",
    "section": "NR_SECAO",
    "principal_section": "NR_SECAO_PRINCIPAL",
    "place_number": "NR_LOCAL_VOTACAO",
    "place_name": "NM_LOCAL_VOTACAO",
    "address": "DS_ENDERECO",
    "neighbourhood": "NM_BAIRRO",
    "latitude": "NR_LATITUDE",
    "longitude": "NR_LONGITUDE",
}
_ZONE = ["NR_TURNO", "CD_MUNICIPIO", "NR_ZONA"]
_CONSTANTS: dict[str, str | int] = {"SG_UF": STATE, "CD_CARGO": 1, "CD_TIPO_ELEICAO": 2}


def write_source(folder: Path, sections: pd.DataFrame) -> Path:
    """Write the sections as TSE's files. Without a `round` column, both rounds are alike."""

    def write(dataset: str, year: int, rows: pd.DataFrame, suffix: str) -> None:
        stem, constants = f"{dataset}{suffix}", {"ANO_ELEICAO": year, "AA_ELEICAO": year}
        columns = header(dataset, YEARS[-1])
        write_zip(folder / f"{stem}.zip", {f"{stem}.csv": [rows]}, columns, _CONSTANTS | constants)

    folder.mkdir(parents=True, exist_ok=True)
    if "round" not in sections:
        sections = sections.merge(pd.DataFrame({"round": [1, 2]}), how="cross")
    for year, rows in sections.rename(columns=_TSE_NAMES).groupby("ANO_ELEICAO"):
        write("eleitorado_local_votacao", year, rows, f"_{year}")
        votes = _votes(rows[rows["voters"] > 0])
        write("votacao_secao", year, votes, f"_{year}_BR")
        candidates = votes.groupby([*_ZONE, "NR_VOTAVEL"], as_index=False)["QT_VOTOS"].sum()
        names = {"NR_VOTAVEL": "NR_CANDIDATO", "QT_VOTOS": "QT_VOTOS_NOMINAIS_VALIDOS"}
        write("votacao_candidato_munzona", year, candidates.rename(columns=names), f"_{year}_BR")
        write("detalhe_votacao_munzona", year, _turnout(votes), f"_{year}_BR")
    codes = pd.DataFrame({"CD_MUNICIPIO_TSE": sections["municipality_id_tse"].unique()})
    codes["CD_MUNICIPIO_IBGE"] = FIRST_IBGE_ID + codes["CD_MUNICIPIO_TSE"]
    codes["NM_MUNICIPIO_IBGE"] = "Cidade " + codes["CD_MUNICIPIO_TSE"].astype(str)
    write("municipio_tse_ibge", YEARS[-1], codes, "")
    return folder


def _votes(rows: pd.DataFrame) -> pd.DataFrame:
    first = rows["voters"] // 2
    third = (rows["voters"] // 10).where(rows["NR_TURNO"] == 1, 0)
    votes = pd.concat(
        rows.assign(NR_VOTAVEL=number, QT_VOTOS=counts)
        for number, counts in ((61, first), (62, rows["voters"] - first - third), (63, third))
    )
    return votes[votes["QT_VOTOS"] > 0].rename(columns={"DS_ENDERECO": "DS_LOCAL_VOTACAO_ENDERECO"})


def _turnout(votes: pd.DataFrame) -> pd.DataFrame:
    zones = votes.groupby(_ZONE, as_index=False)["QT_VOTOS"].sum()
    voters = zones["QT_VOTOS"]
    return zones.assign(
        QT_COMPARECIMENTO=voters,
        QT_TOTAL_VOTOS_VALIDOS=voters,
        QT_ABSTENCOES=voters // 4,
        QT_APTOS=voters + voters // 4,
    )
