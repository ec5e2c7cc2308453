"""Options and output that several commands share."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from apura import races
from apura.races import Office

if TYPE_CHECKING:
    from apura.warehouse.workspace import Workspace

DEFAULT_STATE = races.DEFAULT_STATE


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


class Language(StrEnum):
    EN = "en"
    PT = "pt"


FormatOption = Annotated[
    Format, typer.Option("--format", case_sensitive=False, help="How to print.")
]
LanguageOption = Annotated[
    Language, typer.Option("--lang", case_sensitive=False, help="English or Brazilian Portuguese.")
]
ChangesOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="Any other setting, such as level=0.01."),
]
MunicipalitiesOption = Annotated[
    list[str] | None,
    typer.Option("--municipality", help="A municipality's name or IBGE code. It can be repeated."),
]
OfficeOption = Annotated[
    Office, typer.Option("--office", case_sensitive=False, help="Whose election.")
]
StateOption = Annotated[str, typer.Option(help="A state's two letters, or 'all' for Brazil.")]
YearOption = Annotated[
    int | None, typer.Option(help="Election year.", show_default="the latest complete election")
]


def current_workspace() -> "Workspace":
    from apura.warehouse.workspace import Workspace

    return Workspace.from_environment()
