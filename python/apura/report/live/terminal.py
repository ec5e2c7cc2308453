"""The night in a terminal: a screen that redraws, or a line for each update when piped."""

from collections.abc import Iterable
from dataclasses import astuple
from itertools import islice

from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text

from apura.night.estimate import CandidateEstimate
from apura.night.standings import standings
from apura.progress import printable
from apura.report.live.timeline import counting, share_range
from apura.report.live.view import MOST_PLOTTED, CandidateRow, StateRow, View

HISTORY_ROWS = 6
STRIP_WIDTH = 36
STATE_COLUMN_WIDTH = 30


def line(view: View) -> str:
    latest, t = view.status.estimates[-1], view.t
    if view.is_runoff:
        figure = next(view.finalists())
        parts = [f"{figure.label} {figure.value}"]
        if not view.status.is_complete and latest.low90_pct is not None:
            low, high = t.number(latest.low90_pct, 2), t.number(latest.high90_pct, 2)
            chance = view.chance(latest.win_probability)
            parts.append(t("terminal.interval", low=low, high=high, chance=chance))
    else:
        parts = [", ".join(map(_candidate, islice(view.candidates(), MOST_PLOTTED)))]
    others = ", ".join(f"{model} {share}" for model, share, *_ in islice(view.models(), 1, None))
    summary = t(
        "terminal.line",
        time=f"{latest.collected_at:%H:%M:%S}",
        counted=view.counted(latest.counted_pct),
        shares=" ".join(parts) + f" [{others}]" * bool(others),
        call=view.headline()[0],
    )
    if "annulled" in view.status.all_notices():
        summary += f" ({t('terminal.annulled')})"
    return printable(f"[{t('rehearsal.title')}] " * view.status.is_rehearsal + summary)


def _candidate(row: CandidateRow) -> str:
    return f"{row.name} {row.estimate}" + f" ({row.interval})" * bool(row.interval)


def screen(view: View, address: str, width: int) -> RenderableType:
    t, title = view.t, f"{view.race()}  {address}"
    about = " ".join([view.times(), view.checked(), view.signatures()]).strip()
    parts: list[RenderableType] = [_text(title, "bold"), _text(about, "dim")]
    if view.status.is_rehearsal:
        parts.insert(0, _text(f"{t('rehearsal.title')}. {t('rehearsal.banner')}", "reverse"))
    parts.append(_text(view.headline()[0], "bold cyan"))
    parts += map(_text, filter(None, (view.against_the_count(), view.official())))
    parts += (_text(f"! {notice}", "yellow") for notice in view.notices().values())
    if view.status.latest:
        if view.is_runoff:
            parts += (_text(f"{f.label}: {f.value}  {f.detail}") for f in view.finalists())
        else:
            columns = "candidate", "estimate", "interval", "raw", "outright", "runoff"
            parts.append(
                _table([t(f"table.{c}") for c in columns], map(astuple, view.candidates()))
            )
        parts.append(_text(" · ".join(f"{f.label}: {f.value}" for f in view.figures())))
        if view.status.compared:
            headers = t("models.model"), view.plotted_names()[0], t("table.interval")
            parts.append(_table([*headers, t("terminal.chance")], view.models()))
        parts += [_history(view), _states(view, width)]
    return Group(*parts)


def _table(headers: Iterable[str], rows: Iterable[Iterable[str]]) -> Table:
    table = Table(*(Column(_text(header)) for header in headers), box=None, pad_edge=False)
    for row in rows:
        table.add_row(*map(_text, row))
    return table


def _text(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def _history(view: View) -> Table:
    t, points = view.t, counting(view.status.estimates, HISTORY_ROWS)
    shares = [standings(each)[view.positions()[0]] for each in points]
    low, high = share_range(shares)
    chance = t("terminal.chance" if view.is_runoff else "terminal.runoff")
    rows = (
        (
            f"{each.collected_at:%H:%M}",
            view.counted(each.counted_pct),
            t.percent(share.share_pct, 2),
            view.chance(view.plotted_chance(each)),
            _strip(share, low, high),
        )
        for each, share in zip(points, shares, strict=True)
    )
    return _table(
        ["", t("table.counted"), view.plotted_names()[0], chance, t("terminal.key")], rows
    )


def _strip(estimate: CandidateEstimate, low: float, high: float) -> str:
    def column(share: float) -> int:
        return min(max(round((share - low) / (high - low) * (STRIP_WIDTH - 1)), 0), STRIP_WIDTH - 1)

    cells = [" "] * STRIP_WIDTH
    if estimate.low90_pct is not None and estimate.high90_pct is not None:
        for index in range(column(estimate.low90_pct), column(estimate.high90_pct) + 1):
            cells[index] = "="
    for share, mark in (50, "|"), (estimate.raw_share_pct, "x"), (estimate.share_pct, "O"):
        if share is not None:
            cells[column(share)] = mark
    return "".join(cells)


def _states(view: View, width: int) -> Table:
    rows, across = view.states(), max(1, width // STATE_COLUMN_WIDTH)
    table = Table(box=None, pad_edge=False, padding=(0, 1, 0, 0))
    for _ in range(min(across, len(rows))):
        for key in ("state", "estimate", "counted", "age"):
            table.add_column(view.t(f"terminal.{key}"), justify="right", no_wrap=True)
    down = -(-len(rows) // across)
    for start in range(down):
        table.add_row(*(cell for row in rows[start::down] for cell in _cells(row)))
    return table


def _cells(row: StateRow) -> list[Text]:
    cells = row.state, row.estimate, row.counted, row.age + "!" * bool(row.fault)
    return [_text(cell, "yellow" if row.is_marked else "") for cell in cells]
