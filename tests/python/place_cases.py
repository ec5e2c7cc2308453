"""Small invented municipalities, each with one thing that can happen to a polling place."""

import pandas as pd

from benchmarks.invented_registers import YEARS

FIRST_CASE = 5000
OWL = "ESCOLA MUNICIPAL CORUJA DE VIDRO", "RUA DAS ACÁCIAS, 10"
FOX = "COLÉGIO ESTADUAL RAPOSA AZUL", "AVENIDA DO PORTO, 77"
BEE = "CLUBE DAS ABELHAS", "PRAÇA DO MEL, 3"


def place(number, building, *sections, zone=0, voters=200, **more):
    name, address = building
    ids = {"zone": zone, "place_number": number, "place_name": name, "address": address}
    return [ids | {"section": section, "voters": voters} | more for section in sections]


# The earlier places, the later ones, and each later number's earlier numbers, class and rule.
CASES = {
    "respelt and rezoned": (
        place(1, OWL, 1),
        place(9, ("E. M. Profª Coruja de Vidro", "R. das Acacias nº 010"), 7, zone=1),
        {9: ([1], "A", "two_kinds_agree")},
    ),
    "renamed": (
        place(1, OWL, 1),
        place(1, (FOX[0], OWL[1]), 7),
        {1: ([1], "A", "two_kinds_agree")},
    ),
    "moved with its sections": (
        place(1, OWL, 1, 2),
        place(2, FOX, 1, 2),
        {2: ([1], "B", "other_building")},
    ),
    "moved with its number and sections": (
        place(1, OWL, 1, 2),
        place(1, FOX, 1, 2),
        {1: ([1], "B", "other_building")},
    ),
    "swapped numbers": (
        place(1, OWL, 1) + place(2, FOX, 2),
        place(2, OWL, 7) + place(1, FOX, 8),
        {2: ([1], "A", "two_kinds_agree"), 1: ([2], "A", "two_kinds_agree")},
    ),
    "only the number and the spot survive": (
        place(1, OWL, 1),
        place(1, FOX, 7),
        {1: ([], "C", "too_little_evidence")},
    ),
    "only the spot survives": (place(1, OWL, 1), place(2, FOX, 7), {2: ([], "C", "no_candidate")}),
    "an annex opens": (
        place(1, OWL, 1),
        place(1, OWL, 7) + place(2, (f"{OWL[0]} ANEXO", OWL[1]), 8),
        {1: ([1], "A", "two_kinds_agree"), 2: ([], "C", "matches_another_building")},
    ),
    "swapped sections": (
        place(1, OWL, 1) + place(2, FOX, 2),
        place(1, OWL, 2) + place(2, FOX, 1),
        {number: ([], "C", "sections_went_elsewhere") for number in (1, 2)},
    ),
    "all sections renumbered": (
        place(1, OWL, 1) + place(2, FOX, 2) + place(3, BEE, 3),
        place(1, OWL, 2) + place(2, FOX, 3) + place(3, BEE, 1),
        {number: ([number], "A", "two_kinds_agree") for number in (1, 2, 3)},
    ),
    "tripled": (place(1, OWL, 1), place(1, OWL, 7, 8, 9), {1: ([1], "B", "agrees_but_resized")}),
    "split": (
        place(1, OWL, 1, 2, 3, 4),
        place(1, OWL, 1, 2) + place(2, FOX, 3, 4),
        {number: ([1], "B", "split") for number in (1, 2)},
    ),
    "merged": (
        place(1, OWL, 1, 2) + place(2, FOX, 3),
        place(1, OWL, 1, 2, 3),
        {1: ([1, 2], "B", "merger")},
    ),
    "one building's two zones joined": (
        place(1, OWL, 1) + place(2, OWL, 2, zone=1),
        place(1, OWL, 7, 8),
        {1: ([1, 2], "B", "merger")},
    ),
    "sections passed down a chain": (
        place(1, OWL, 1, 2) + place(2, FOX, 3, 4) + place(3, BEE, 5, 6),
        place(1, OWL, 1) + place(2, FOX, 2, 3) + place(3, BEE, 4, 5, 6),
        {
            1: ([1], "B", "regrouped"),
            2: ([1, 2], "B", "regrouped"),
            3: ([2, 3], "B", "regrouped"),
        },
    ),
    "an aggregated section gets its own machine": (
        place(1, OWL, 1) + place(1, OWL, 2, voters=0, principal_section=1),
        place(1, OWL, 1, voters=100) + place(2, FOX, 2, voters=100),
        {number: ([1], "B", "split") for number in (1, 2)},
    ),
}

# A later election only: the first round's places, then the runoff's.
RUNOFF_CASES = {
    "a section moves for the runoff": (
        place(1, OWL, *range(1, 11)) + place(2, FOX, *range(11, 21)) + place(3, BEE, 21),
        place(1, OWL, *range(1, 10)) + place(2, FOX, *range(10, 21)) + place(3, BEE, 21),
    ),
    "a place has no runoff": (place(1, OWL, 1) + place(2, FOX, 2), place(1, OWL, 1)),
    "awkward register": (
        place(1, ("=ESCOLA DO RIO TEL. 3333-4444", "RUA A, 12 - FONE (21) 99999-1234"), 1)
        + place(2, FOX, 2, latitude="-22,5", longitude="-1"),
    )
    * 2,
}
IDS = {name: FIRST_CASE + number for number, name in enumerate(CASES | RUNOFF_CASES)}


def case_sections():
    """Every place stands on the same spot, so nearness can never tell them apart."""
    defaults = {"neighbourhood": "CENTRO", "latitude": "-22.9", "longitude": "-43.2"}
    snapshots = [
        (name, year, number, places)
        for name, case in CASES.items()
        for year, places in zip(YEARS, case[:2], strict=True)
        for number in (1, 2)
    ] + [
        (name, YEARS[-1], number, places)
        for name, case in RUNOFF_CASES.items()
        for number, places in enumerate(case, 1)
    ]
    return pd.DataFrame(
        defaults
        | row
        | {"election_year": year, "round": number, "municipality_id_tse": IDS[name]}
        | {"zone": zone_of(name) + row["zone"]}
        for name, year, number, places in snapshots
        for row in places
    )


def zone_of(name):
    return 500 + 2 * (IDS[name] - FIRST_CASE)
