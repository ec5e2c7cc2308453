"""The municipalities that a user names."""

from collections.abc import Sequence

from apura.errors import ApuraError
from apura.warehouse.database import connect
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

FIND = """
    from marts.fct_municipality_changes
    select municipality_id_tse, format('{} ({})', municipality_name, state)
    where election_year = $year and state = coalesce($state, state) and not is_special_area
        and list_contains(
            [
                regexp_replace(lower(strip_accents(form)), '[^a-z0-9]', '', 'g')
                for form in [
                    municipality_id_ibge::varchar, municipality_name, municipality_name || state
                ]
            ],
            regexp_replace(lower(strip_accents($name)), '[^a-z0-9]', '', 'g')
        )
    order by state"""


def find_municipalities(workspace: Workspace, scope: Scope, names: Sequence[str]) -> list[int]:
    """TSE's codes, from IBGE's or from names with or without their state, in any letter case."""
    codes: list[int] = []
    with connect(workspace, scope.office) as connection:
        for name in names:
            values = {"year": scope.year, "state": scope.state, "name": name}
            found = dict(connection.execute(FIND, values).fetchall())
            if not found:
                where = f" in {scope.state}" if scope.state else ""
                raise ApuraError(
                    f"No municipality{where} with both rounds of {scope.year} has the name or "
                    f"IBGE code {name!r}. Check it, and --state."
                )
            if len(found) > 1:
                raise ApuraError(f"{name!r} could be {' or '.join(found.values())}. Add its state.")
            codes += found
    return list(dict.fromkeys(codes))
