"""The office, the election and the state that a command is about."""

from dataclasses import dataclass

from apura.errors import ApuraError
from apura.races import NATION, Office, Race
from apura.warehouse.database import connect, has_relation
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


def state_code(state: str) -> str | None:
    """What `--state` names: two capitals, or None for Brazil."""
    return None if state.strip().lower() == "all" else state.strip().upper()


def resolve_scope(
    workspace: Workspace, year: int | None, state: str, office: Office = Office.PRESIDENT
) -> Scope:
    """Check `--year` and `--state`. The default year is the latest complete one there.

    For Brazil, an election with every state loaded is preferred to a later one with fewer.
    """
    code = state_code(state)
    changes = f"{office.schema('marts')}.fct_state_changes"
    if workspace.database.exists() and not has_relation(workspace, changes):
        raise ApuraError(f"{workspace.database} has no elections yet. Load them with `apura run`.")
    with connect(workspace) as connection:
        loaded = connection.execute(
            f"select election_year, state from {changes} where not is_special_area"
        ).fetchall()
    if not loaded:
        raise ApuraError("No election with both rounds is loaded. Fetch one with `apura fetch`.")
    years = [found for found, where in loaded if code in (None, where)]
    if not years:
        states = ", ".join(sorted({where for _, where in loaded}))
        raise ApuraError(
            f"No complete election is loaded for state {state!r}. Use {states} or all."
        )
    if year is None:
        year = max(set(years), key=lambda found: (years.count(found), found))
    elif year not in years:
        complete = ", ".join(map(str, sorted(set(years))))
        raise ApuraError(
            f"The {year} election is not loaded with both rounds for {code or 'Brazil'}. "
            f"The complete ones are {complete}."
        )
    return Scope(year, code, office)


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
