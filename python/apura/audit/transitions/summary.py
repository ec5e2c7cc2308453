"""A matrix and what to know about it, for the terminal."""

import math

import pandas as pd

OPTIONS = {
    "other": "Other candidates",
    "blank": "Blank",
    "null": "Null",
    "abstention": "Did not vote",
    "entry": "Net entries",
    "exit": "Net exits",
}
PLURALS = {
    "section": "sections",
    "place": "polling places",
    "municipality": "municipalities",
    "table": "units",
}


def matrix(cells: pd.DataFrame, in_votes: bool) -> pd.DataFrame:
    """One area's cells, with earlier options down the side and later ones across."""
    rows, columns = _labels(cells, "from"), _labels(cells, "to")
    texts = cells["quote"] if in_votes else cells.apply(_share, axis=1)
    wide = texts.set_axis(pd.MultiIndex.from_arrays([rows, columns])).unstack()
    wide = wide.loc[rows.unique(), columns.unique()]
    totals = cells["from_votes"].groupby(rows, sort=False).first().map("{:,}".format)
    wide.insert(0, "Voters", totals, allow_duplicates=True)
    return wide.rename_axis("From").reset_index(allow_duplicates=True)


def heading(cells: pd.DataFrame) -> str:
    first = cells.iloc[0]
    units = f"{first['units']:,} {PLURALS[first['unit_level']]}"
    if first["unit_level"] == "table":
        return f"{first['area']}, from {units}"
    area = "Brazil, as loaded" if first["area"] == "all" else first["area"]
    covered = "" if first["covered_pct"] == 100 else f" with {first['covered_pct']}% of its voters"
    return f"{area}, {first['election_year']}, from {units}{covered}"


def notes(cells: pd.DataFrame) -> list[str]:
    lines = [
        "These are estimates from units' totals, not observed flows. The data cannot identify "
        f"{(~cells['is_identified']).sum():,} of the {len(cells):,} cells: quote those only as "
        "ranges, which are 90% intervals."
    ]
    if cells["unit_level"].iloc[0] == "table":
        return lines
    for level, finer in cells.dropna(subset="coarser_level").groupby("unit_level"):
        width = (finer["high90"] - finer["low90"]).sum()
        ratio = width / (finer["coarser_high90"] - finer["coarser_low90"]).sum()
        lines.append(
            f"With {PLURALS[str(level)]}, the intervals are {abs(1 - ratio):.0%} "
            f"{'narrower' if ratio <= 1 else 'wider'} in all than with municipalities."
        )
    if not (cells["to_option"] == "to_abstention").groupby(cells["area"]).any().all():
        lines.append(
            "Where the section files lack the electorate, the matrix is of voters: entries and "
            "exits are net changes in turnout, which hide an absentee who offsets a newcomer."
        )
    return lines


def _labels(cells: pd.DataFrame, side: str) -> pd.Series:
    option = cells[f"{side}_option"].str.removeprefix(f"{side}_")
    if cells["unit_level"].iloc[0] == "table":
        return option
    return (cells[f"{side}_name"] + " (" + option + ")").fillna(option.replace(OPTIONS))


def _share(cell: pd.Series) -> str:
    if not cell["from_votes"]:
        return ""
    if cell["high90_pct"] < 1:
        return "under 1%"
    if cell["is_identified"]:
        return f"about {cell['share_pct']:.0f}%"
    return f"{math.floor(cell['low90_pct'])} to {math.ceil(cell['high90_pct'])}%"
