"""Logging SQL, exports and API reads, which show outcomes without running an audit."""

import re

from apura.audit.protocol.log import record_showing
from apura.progress import say
from apura.races import Office
from apura.warehouse.database import connect, has_relation
from apura.warehouse.scope import Scope
from apura.warehouse.workspace import Workspace

# Facts, staging, results and files may hold runoff counts. These few relations are known not to.
BLIND_RELATIONS = re.compile(
    r"\b(\w*marts\W+)?(dim_\w+|fct_(election_)?covariates|fct_(covariate_use|events|data_quality))\b"
    r"|\b\w*results\W+(runs|expectations)\b",
    re.IGNORECASE,
)
OUTCOME_RELATIONS = re.compile(r"\bfct_|(\b|_)(results|history)\b", re.IGNORECASE)
ALL_OFFICES = re.compile(r"\b(int_|stg_|all_offices\b|staged\b|originals\b)", re.IGNORECASE)


def record_raw_access(
    workspace: Workspace, via: str, text: str, default: Office = Office.PRESIDENT
) -> None:
    """Log every loaded runoff as shown, if `text`, a query or a table's name, can reach one.

    Which rows a query returns cannot be told from its text, so the log assumes all of them.
    """
    text = BLIND_RELATIONS.sub("", text)
    offices = [
        office for office in Office if ALL_OFFICES.search(text) or _reaches(text, office, default)
    ]
    try:
        for office in offices:
            for scope in loaded_runoffs(workspace, office):
                record_showing(workspace, scope, via)
    except OSError as error:
        say(f"This read is missing from the protocol log in {workspace.protocols}: {error}")


def _reaches(text: str, office: Office, default: Office) -> bool:
    """`default` is the office that plain `marts` and `results` mean."""
    if office is default:
        others = "|".join(other for other in Office if other is not office)
        return bool(OUTCOME_RELATIONS.search(re.sub(rf"(?i)({others})_\w+\W+\w+", "", text)))
    return bool(re.search(rf"(?i){office}_(marts|results|history)", text))


def loaded_runoffs(workspace: Workspace, office: Office = Office.PRESIDENT) -> list[Scope]:
    """Brazil where an election has every state loaded, or else each state that it has."""
    marts = office.schema("marts")
    if not has_relation(workspace, f"{marts}.fct_state_changes"):
        return []
    with connect(workspace) as connection:
        rows = connection.execute(
            f"""select distinct election_year, if(is_national and ?, null, state)
            from {marts}.fct_state_changes join {marts}.dim_elections using (election_year)
            where not is_special_area
            order by all""",
            [office.is_national],
        ).fetchall()
    return [Scope(year, state, office) for year, state in rows]
