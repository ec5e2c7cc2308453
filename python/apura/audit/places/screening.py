"""Fitting an election's places in each of the ways that they are screened."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from apura.audit.municipalities.elections import in_state
from apura.audit.places.panel import IDS, Panel, find_series, load_panel, with_history
from apura.audit.places.settings import PlaceSettings
from apura.audit.screening import Scored, Screening, screen
from apura.audit.screening.cache import cached_fit
from apura.progress import track
from apura.races import Office
from apura.stats.deviations.model import MIN_UNITS
from apura.stats.deviations.options import Options
from apura.warehouse.workspace import Workspace

ACROSS = "across_places"
HISTORY_CLASSES = {"history": "AB", "history_class_a": "A"}


@dataclass(frozen=True)
class FittedPanel:
    """`series` has the links that its rows follow, if it is fitted on its history."""

    panel: Panel
    scored: Scored
    series: pd.DataFrame | None = None


@dataclass(frozen=True)
class PanelFitter:
    workspace: Workspace
    office: Office

    def fit(self, name: str, panel: Panel) -> FittedPanel:
        """`name` tells one election's fits apart in the cache."""
        name, places = f"{self.office}-places-{panel.year}-{name}", panel.places
        fit = cached_fit(self.workspace, name, panel.units, Options())
        facts = (
            places["base"].to_numpy(float),
            places[["finalist_a_number", "finalist_b_number"]].to_numpy(int),
            places["has_mayoral_ballot"].to_numpy(bool),
        )
        return FittedPanel(panel, Scored(places[IDS], fit, *facts))

    def across(self, years: list[int]) -> list[FittedPanel]:
        """Each of the elections that has places enough."""
        panels = (load_panel(self.workspace, year) for year in track(years, "Fitting places"))
        return [self.fit(ACROSS, panel) for panel in panels if len(panel.places) >= MIN_UNITS]

    def on_history(self, now: FittedPanel, before: FittedPanel, classes: str) -> FittedPanel | None:
        series = find_series(self.workspace, now.panel, before.panel, classes)
        if series["series"].nunique() < MIN_UNITS:
            return None
        linked = with_history(now.panel, before.scored.fit, series)
        return replace(self.fit(f"history-{classes}", linked), series=series)

    def against_state(self, panel: Panel) -> FittedPanel:
        """With no municipal intercepts, so that what a municipality's places share is kept."""
        units = replace(panel.units, field=None, parent=None)
        return self.fit("against-state", replace(panel, units=units))


def screen_places(
    fitted: FittedPanel, earlier: list[FittedPanel], state: str | None, settings: PlaceSettings
) -> Screening | None:
    """A municipality's only place is the municipality, and is left to the municipal audit."""
    places = fitted.panel.places
    members = in_state(places, state) & places.duplicated("municipality_id_tse", keep=False)
    if not members.any():
        return None
    history = [past.scored for past in earlier]
    return screen(fitted.scored, np.asarray(members), history, settings, is_nested=True)
