"""A count abroad by country, which a newsroom keeps editing while the night runs."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from apura.errors import ApuraError
from apura.night.abroad import pair_countries, read_countries


@dataclass
class CountryFiles:
    first_round: Path
    runoff: Path
    error: str | None = None
    _given: list[dict[Any, Any]] = field(default_factory=list)

    def changed_rows(self, finalists: Sequence[int]) -> list[dict[Any, Any]]:
        """Every country if any has changed. A bad edit leaves the last good count standing."""
        pair = finalists[0], finalists[1]
        try:
            files = (read_countries(path, pair) for path in (self.first_round, self.runoff))
            rows = pair_countries(*files).to_dict("records")
        except (ApuraError, OSError) as error:
            self.error = str(error)
            return []
        is_changed, self._given, self.error = rows != self._given, rows, None
        return rows if is_changed else []
