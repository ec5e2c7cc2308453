"""Invented boundaries, census and GDP tables as IBGE's API returns them, and a covariate file."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely

from apura.demo.geography import boundaries
from apura.demo.registers import ELECTORS_PER_SECTION

_RESIDENTS_PER_ELECTOR = 1.35
_GDP_YEARS = (2007, 2011, 2015, 2019, 2023)


def write_context(folder: Path, municipalities: pd.DataFrame, rng: np.random.Generator) -> None:
    def wealth() -> np.ndarray:
        return municipalities["wealth"].to_numpy() + rng.normal(0, 0.3, len(municipalities))

    ids = municipalities["municipality_id_ibge"].astype(str).tolist()
    residents = (
        municipalities["sections"].to_numpy() * ELECTORS_PER_SECTION * _RESIDENTS_PER_ELECTOR
    )
    urban = residents / (1 + np.exp(-0.7 - wealth()))
    census = [
        _result(ids, {2010: residents}, {"2": "0", "1": "0"}),
        _result(ids, {2010: urban}, {"2": "0", "1": "1"}),
    ]
    later = residents * rng.lognormal(0.08, 0.05, len(municipalities))
    gdp = {year: residents * np.exp(0.07 * (year - 1975) + 0.5 * wealth()) for year in _GDP_YEARS}
    _write_table(folder, 202, 93, census)
    _write_table(folder, 4709, 93, [_result(ids, {2022: later}, {})])
    _write_table(folder, 5938, 37, [_result(ids, gdp, {})])
    _write_boundaries(folder, ids, municipalities)
    covariates = {
        "human_development_index": 1 / (1 + np.exp(-0.7 - 0.3 * wealth())),
        "income_per_head": 450 * np.exp(0.5 * wealth()),
        "adult_illiteracy_pct": 100 / (1 + np.exp(1.9 + 0.7 * wealth())),
        "aged_65_plus_pct": rng.lognormal(2.1, 0.25, len(municipalities)),
        "gini": rng.beta(40, 40, len(municipalities)),
    }
    rows = pd.DataFrame({"municipality_id_ibge": ids} | covariates).round(3)
    rows = rows.melt("municipality_id_ibge", var_name="name")
    rows.assign(reference_year=2010, published_on="2013-07-01").to_csv(
        folder / "covariates_invented.csv", index=False, lineterminator="\n"
    )


def _result(
    ids: Sequence[str], by_year: Mapping[int, np.ndarray], categories: Mapping[str, str]
) -> dict[str, Any]:
    return {
        "classificacoes": [
            {"id": classification, "nome": "Inventada", "categoria": {category: "Inventada"}}
            for classification, category in categories.items()
        ],
        "series": [
            {
                "localidade": {"id": code, "nivel": {"id": "N6"}, "nome": "Inventada"},
                "serie": {str(year): f"{values[row]:.0f}" for year, values in by_year.items()},
            }
            for row, code in enumerate(ids)
        ],
    }


def _write_table(folder: Path, table: int, variable: int, results: list[dict[str, Any]]) -> None:
    reply = [{"id": str(variable), "variavel": "Inventada", "unidade": "", "resultados": results}]
    (folder / f"ibge_agregado_{table}.json").write_text(json.dumps(reply), encoding="utf-8")


def _write_boundaries(folder: Path, ids: Sequence[str], municipalities: pd.DataFrame) -> None:
    features = [
        {"type": "Feature", "geometry": json.loads(geometry), "properties": {"codarea": code}}
        for code, geometry in zip(ids, shapely.to_geojson(boundaries(municipalities)), strict=True)
    ]
    collection = json.dumps({"type": "FeatureCollection", "features": features})
    (folder / "ibge_malha_municipal.geojson").write_text(collection, encoding="utf-8")
