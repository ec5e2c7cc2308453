"""All that an estimate depends on besides the counts, as the fixed files of a night folder."""

import io
import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

import pandas as pd

from apura.night.calibration import in_force
from apura.night.contest import ID_COLUMNS, Contest
from apura.night.folder import FIRST_ROUND, PRESIDENT, PREVIOUS, SETTINGS, race_of
from apura.night.settings import Settings
from apura.races import Race

CALIBRATION = "calibration.json"
SETTINGS_FORMAT_VERSION = 1


def _baseline_name(candidates: int) -> str:
    return FIRST_ROUND if candidates == 2 else PREVIOUS


def _by_number(values: Mapping[str, object]) -> dict:
    return {int(number): value for number, value in values.items()}


@dataclass(frozen=True)
class Setup:
    contest: Contest
    settings: Settings
    names: Mapping[int, str]
    president_names: Mapping[int, str]
    feed: str
    is_rehearsal: bool

    def files(self) -> dict[str, str]:
        contest, settings = self.contest, self.settings
        record = {
            "format_version": SETTINGS_FORMAT_VERSION,
            "race_id": contest.race.race_id,
            "model": settings.model,
            "prior_pct": settings.prior_pct,
            "changes": dict(settings.changes),
            "finalists": contest.candidates,
            "runoff_date": contest.held_on.isoformat(),
            "names": self.names,
            "president_names": self.president_names if contest.president else {},
            "feed": self.feed,
            "is_rehearsal": self.is_rehearsal,
        }
        # The shipped calibration is written out too, as a later release may ship another.
        learned_from = in_force(settings.calibration, contest.held_on)
        files = {CALIBRATION: learned_from.to_json()}
        for folder, each in ("", contest), (f"{PRESIDENT}/", contest.president):
            if each:
                name = folder + _baseline_name(len(each.candidates))
                files[name] = each.baseline.to_csv(index=False, lineterminator="\n")
        return files | {SETTINGS: json.dumps(record, ensure_ascii=False, indent=1) + "\n"}

    @classmethod
    def from_files(cls, files: Mapping[str, str]) -> "Setup":
        """The calibration stays in its file. Format 1 named no race, so its states imply one."""
        record = json.loads(files[SETTINGS])
        day, prior = date.fromisoformat(record["runoff_date"]), record["prior_pct"]
        candidates, beside = record["finalists"], _by_number(record.get("president_names", {}))

        def baseline(name: str) -> pd.DataFrame:
            return pd.read_csv(io.StringIO(files[name]), dtype=dict.fromkeys(ID_COLUMNS, "Int64"))

        rows, president = baseline(_baseline_name(len(candidates))), None
        race_id = record.get("race_id") or race_of(day.year, set(rows["state"])).race_id
        if beside:
            others = baseline(f"{PRESIDENT}/{_baseline_name(len(beside))}")
            president = Contest(Race(day.year), day, tuple(sorted(beside)), others)
        settings = Settings(
            record["model"],
            _by_number(prior) if isinstance(prior, dict) else prior,
            changes=tuple(record.get("changes", {}).items()),
        )
        contest = Contest(Race.from_id(race_id), day, tuple(candidates), rows, president)
        names = _by_number(record["names"])
        return cls(contest, settings, names, beside, record["feed"], record["is_rehearsal"])
