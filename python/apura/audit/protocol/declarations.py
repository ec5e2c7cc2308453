"""What only the user knows: outcomes seen elsewhere, and why a unit gets a closer look."""

from collections.abc import Sequence

from apura.audit.protocol.log import Entry, appending
from apura.audit.protocol.standing import describe, plans
from apura.errors import ApuraError
from apura.warehouse.database import connect
from apura.warehouse.municipalities import find_municipalities
from apura.warehouse.scope import Scope, resolve_scope
from apura.warehouse.workspace import Workspace

UNIT_TABLES = {"place_number": "dim_places", "section": "fct_section_rounds"}


def declare_seen(
    workspace: Workspace, scope: Scope, where: str, is_after_freeze: bool | None = None
) -> None:
    """Log that an area's runoff was seen outside apura.

    Seen after a freeze, it leaves that plan standing and only rules out later ones.
    """
    with appending(workspace) as log:
        is_planned = any(plans(entry, scope, overlapping=True) for entry in log.entries)
        if is_planned and is_after_freeze is None:
            raise ApuraError(
                f"A protocol is frozen for {describe(scope)}. Say when you saw the results: with "
                "--before-freeze they become exploratory, and with --after-freeze the plan stands."
            )
        event = "shown" if is_after_freeze else "declared"
        log.append(Entry.of(event, scope, "elsewhere", "exploratory", note=_required(where)))


def declare_unblinded(workspace: Workspace, scope: Scope, names: Sequence[str], where: str) -> None:
    """Log municipalities whose runoff is known. Their rows are exploratory, whatever the plan."""
    entries = [
        Entry.of(
            "unblinded",
            Scope(scope.year, state, scope.office),
            subject=name,
            municipality_id_ibge=ibge,
            note=_required(where),
        )
        for _, ibge, name, state in _identify(workspace, scope, names)
    ]
    with appending(workspace) as log:
        for entry in entries:
            log.append(entry)


def record_pick(
    workspace: Workspace,
    scope: Scope,
    municipality: str,
    reason: str,
    zone: int | None = None,
    place_number: int | None = None,
    section: int | None = None,
) -> str:
    """Log why a municipality, or a place or section of it, gets in-depth work. Returns its name."""
    [(tse, ibge, name, state)] = _identify(workspace, scope, [municipality])
    asked = {"place_number": place_number, "section": section}
    within = {column: number for column, number in asked.items() if number is not None}
    if len(within) != (zone is not None):
        raise ApuraError("Give --zone with either --place or --section, or none of the three.")
    for column, number in within.items():
        name += f", zone {zone}, {column.removesuffix('_number')} {number}"
        with connect(workspace) as connection:
            found = connection.execute(
                f"""from {scope.marts}.{UNIT_TABLES[column]}
                where (election_year, municipality_id_tse, zone, {column}) = (?, ?, ?, ?)""",
                [scope.year, tse, zone, number],
            ).fetchone()
        if not found:
            raise ApuraError(
                f"{name} is not in {scope.marts}.{UNIT_TABLES[column]} for {scope.year}."
            )
    entry = Entry.of(
        "picked",
        Scope(scope.year, state, scope.office),
        subject=name,
        municipality_id_ibge=ibge,
        note=_required(reason),
    )
    with appending(workspace) as log:
        log.append(entry)
    return name


def _identify(
    workspace: Workspace, scope: Scope, names: Sequence[str]
) -> list[tuple[int, int, str, str]]:
    """Codes, name and state. The scope's own election need not be loaded yet."""
    codes = find_municipalities(workspace, resolve_scope(workspace, None, scope.area), names)
    with connect(workspace) as connection:
        return connection.execute(
            """select municipality_id_tse, municipality_id_ibge, municipality_name, state
            from marts.dim_municipalities where municipality_id_tse in ? order by all""",
            [codes],
        ).fetchall()


def _required(text: str) -> str:
    if not text.strip():
        raise ApuraError("The log keeps your own words, so they cannot be empty.")
    return text.strip()
