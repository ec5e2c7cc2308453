"""The file in which users review doubtful links, and taking their decisions back in."""

import shutil
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from apura.audit.places.panel import KEY, NoPlacesError
from apura.errors import ApuraError
from apura.races import Office
from apura.sources.fetch import fetch
from apura.sources.user_files import USER_DATASETS
from apura.sources.user_tables import reject_rows
from apura.warehouse.build import build
from apura.warehouse.database import connect, query
from apura.warehouse.export import export
from apura.warehouse.scope import Scope, state_code
from apura.warehouse.workspace import Workspace


def summarise_links(workspace: Workspace, scope: Scope) -> pd.DataFrame:
    return query(
        workspace,
        f"""select link_class, link_rule, sum(places)::bigint as places,
            100 * sum(places) / sum(sum(places)) over () as places_pct,
            sum(electorate)::bigint as electorate, sum(turnout)::bigint as turnout
        from {scope.marts}.fct_place_coverage
        where election_year = ? and state = coalesce(?, state)
        group by link_class, link_rule order by link_class, places desc, link_rule""",
        [scope.year, scope.state],
    )


def resolve_link_scope(workspace: Workspace, year: int | None, state: str, office: Office) -> Scope:
    """Links need only first rounds, so they can be reviewed before a runoff is held."""
    code = state_code(state)
    years = query(
        workspace,
        f"""select distinct election_year from {office.schema("marts")}.fct_place_coverage
        where state = coalesce(?, state) order by all""",
        [code],
    )["election_year"].tolist()
    if not years:
        raise NoPlacesError(
            f"No polling places are loaded for {state!r}. Load them with `apura run --places`."
        )
    if year is not None and year not in years:
        loaded = ", ".join(map(str, years))
        raise NoPlacesError(f"Polling places of {state} are loaded for {loaded}, not for {year}.")
    return Scope(year or years[-1], code, office)


def export_review(
    workspace: Workspace, scope: Scope, path: Path, language: str, overwrite: bool
) -> int:
    """Write the doubtful links with an empty `decision` column, and return how many."""
    state = "state" if scope.state is None else "'" + scope.state.replace("'", "''") + "'"
    sql = f"""select null::varchar as decision, null::varchar as note, municipality_name, links.*
        from {scope.marts}.fct_place_link_candidates as links
        left join marts.dim_municipalities using (state, municipality_id_tse)
        where election_year = {scope.year:d} and state = {state}
        order by state, municipality_name, round, zone, place_number, link_class,
            previous_zone, previous_place_number"""
    return export(workspace, sql, path, language, overwrite)


def import_review(workspace: Workspace, path: Path) -> int:
    """Keep the file as an original, rebuild the links, and return how many decisions it has."""
    decisions = USER_DATASETS["link_decisions"].read_together([path]).droplevel(0)
    if decisions.empty:
        raise ApuraError(f"{path} has no decisions yet. Put A, B or C under `decision`.")
    _check_places(workspace, path, decisions)
    suffix = ".xlsx" if path.suffix.lower() == ".xlsx" else ".csv"
    with workspace.writing(), TemporaryDirectory() as folder:
        # Under a name of its own, it adds to earlier reviews instead of replacing one.
        copy = Path(folder) / f"link_decisions_{datetime.now(UTC):%Y%m%dT%H%M%S%f}{suffix}"
        shutil.copyfile(path, copy)
        fetch(workspace.home, copy, ())
        build(workspace)
    return len(decisions)


def _check_places(workspace: Workspace, path: Path, decisions: pd.DataFrame) -> None:
    with connect(workspace) as connection:
        connection.register("decisions", decisions.reset_index(names="line"))
        unknown = connection.execute(f"""
            select line from decisions
            left join intermediate.int_place_keys as later
                using (election_year, round, {", ".join(KEY)})
            left join intermediate.int_place_keys as earlier
                on earlier.office = later.office
                and (earlier.election_year, earlier.round, earlier.municipality_id_tse,
                    earlier.zone, earlier.place_number)
                = (later.previous_election_year, 1, later.municipality_id_tse,
                    previous_zone, previous_place_number)
            -- It is enough that one office has the places.
            group by line
            having bool_and(later.place_id is null or (
                earlier.place_id is null
                and coalesce(previous_zone, previous_place_number) is not null
            ))""").df()["line"]
    reject_rows(
        path,
        pd.Series(decisions.index.isin(unknown), decisions.index),
        "it names a polling place that is not in marts.dim_places",
    )
