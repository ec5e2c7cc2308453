"""The office, the election and the state that a command is about."""

from contextlib import suppress
from dataclasses import dataclass

import duckdb

from apura.errors import ApuraError
from apura.progress import say
from apura.races import NATION, Office, Race
from apura.warehouse.currency import command_for
from apura.warehouse.database import connect, has_relation, literal
from apura.warehouse.workspace import Workspace


@dataclass(frozen=True)
class Scope:
    """`state` is None for all of Brazil."""

    year: int
    state: str | None
    office: Office = Office.PRESIDENT

    @property
    def race(self) -> Race | None:
        """The race that the scope lies in, or None where it spans each state's own."""
        if self.state is None and not self.office.is_national:
            return None
        return Race.in_state(self.year, self.office, self.state or NATION)

    @property
    def marts(self) -> str:
        return self.office.schema("marts")

    @property
    def results(self) -> str:
        return self.office.schema("results")

    @property
    def history(self) -> str:
        return self.office.schema("history")

    @property
    def area(self) -> str:
        """The state as `--state` spells it."""
        return self.state or "all"

    @property
    def arguments(self) -> dict[str, int | str]:
        """As a run's settings record it, where the report and `reproduce` look for it."""
        return {"year": self.year, "state": self.area}


def places_command(scope: Scope) -> str:
    """The command that loads and screens the scope's polling places."""
    return command_for("run --places", scope.office, scope.year, scope.area)


def state_code(state: str) -> str | None:
    """What `--state` names: two capitals, or None for Brazil."""
    return None if state.strip().lower() == "all" else state.strip().upper()


def resolve_scope(
    workspace: Workspace, year: int | None, state: str, office: Office = Office.PRESIDENT
) -> Scope:
    """Check `--year` and `--state`. The default year is the latest complete one there.

    For Brazil, a President's election with every state loaded is preferred to a later one with
    fewer. For governors, `all` is every state that had a runoff.
    """
    code = state_code(state)
    loaded = _complete(workspace, office)
    years = [found for found, where in loaded if code in (None, where)]
    outright = _decided_in_round_one(workspace, office, code)
    if outright and (year in outright or not years):
        raise ApuraError(_no_runoff(Scope(year or outright[-1], code, office), years, loaded))
    if not loaded:
        fetch = "apura fetch" + ("" if office is Office.PRESIDENT else f" --office {office}")
        raise ApuraError(
            f"No election for {office} with both rounds is loaded. Fetch one with `{fetch}`, "
            "then run `apura build`."
        )
    if not years:
        states = ", ".join(sorted({where for _, where in loaded}))
        raise ApuraError(
            f"No complete election is loaded for state {state!r}. Use {states} or all."
        )
    if year is None:
        year = max(years, key=lambda found: (office.is_national and years.count(found), found))
        if outright and outright[-1] > year:
            say(f"{code} chose its {office} in round 1 in {outright[-1]}, so this is {year}.")
    elif year not in years:
        complete = ", ".join(map(str, sorted(set(years))))
        raise ApuraError(
            f"The {year} election is not loaded with both rounds for {code or 'Brazil'}. "
            f"The complete ones are {complete}."
        )
    return Scope(year, code, office)


def _complete(workspace: Workspace, office: Office) -> list[tuple[int, str]]:
    """Each election year and state with both rounds loaded."""
    if workspace.database.exists() and not has_relation(workspace, "marts.fct_state_changes"):
        raise ApuraError(f"{workspace.database} has no elections yet. Load them with `apura run`.")
    changes = f"{office.schema('marts')}.fct_state_changes"
    with connect(workspace) as connection, suppress(duckdb.CatalogException):
        found = f"select election_year, state from {changes} where not is_special_area"
        return connection.execute(found).fetchall()
    return []


def _decided_in_round_one(workspace: Workspace, office: Office, state: str | None) -> list[int]:
    with connect(workspace) as connection, suppress(duckdb.CatalogException):
        area = NATION if office.is_national else state
        years = connection.execute(
            f"""select election_year from marts.dim_races
            where office = {literal(office)} and area = {literal(area)} and not has_runoff
            order by all"""
        )
        return [year for (year,) in years.fetchall()]
    return []


def _no_runoff(scope: Scope, years: list[int], loaded: list[tuple[int, str]]) -> str:
    where = "Brazil" if scope.office.is_national else scope.state
    message = (
        f"{where} chose its {scope.office} in round 1 in {scope.year}, so there is no runoff to "
        f"audit. Its votes are in {scope.marts}.fct_municipality_votes."
    )
    if years:
        message += f" It had a runoff in {', '.join(map(str, sorted(set(years))))}."
    if states := sorted(state for year, state in loaded if year == scope.year):
        message += f" The runoffs of {scope.year} that are loaded are in {', '.join(states)}."
    return message


def loaded_years(workspace: Workspace, scope: Scope, units: str) -> list[int]:
    """The elections for which the mart `units` has eligible rows in the scope's area."""
    if not has_relation(workspace, f"{scope.marts}.{units}"):
        return []
    with connect(workspace) as connection:
        years = connection.execute(
            f"""select distinct election_year from {scope.marts}.{units}
            where exclusion_reason is null and state = coalesce(?, state) order by all""",
            [scope.state],
        )
        return [year for (year,) in years.fetchall()]
