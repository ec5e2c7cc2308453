"""What was learned before a night, and the file that holds it. Everything in it is dated."""

import json
import re
from datetime import date
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, Self, TypeVar

from pydantic import BaseModel, Field, FiniteFloat, ValidationError, model_validator

from apura.errors import ApuraError
from apura.sources.files import drafting
from apura.stats.nowcast.design import ORDER_EFFECTS
from apura.stats.nowcast.priors import START, Priors

SHIPPED = Path(__file__).with_name("calibration.json")


Effects = Annotated[
    list[Annotated[float, Field(ge=-100, le=100)]],
    Field(min_length=ORDER_EFFECTS, max_length=ORDER_EFFECTS),
]


class StateOrder(BaseModel, frozen=True):
    """In points of the first side's share. Its share in the first round tells which side it was.

    A first round's long queues delay large sections for reasons that a runoff lacks, so
    `other_round_pp` describes the same order with no effect of the sections' size.
    """

    first_round_pct: FiniteFloat
    order_pp: Effects
    other_round_pp: Effects | None = None

    def effects_pp(self, is_same_round: bool) -> list[float]:
        return self.order_pp if is_same_round else self.other_round_pp or [*self.order_pp[:-1], 0]


class CalibrationNight(BaseModel, frozen=True):
    """The order of one night's count. `runoff_date` is the night's date in either round.

    `sides` has the ballot numbers of its two leading candidates, and `b` is the reference model's
    B as fitted to it. Format 1 has only runoffs, and neither.
    """

    name: str
    runoff_date: date
    states: dict[str, StateOrder]
    round: Literal[1, 2] = 2
    sides: tuple[int, int] | None = None
    b: FiniteFloat | None = None


class DatedFit(BaseModel, frozen=True, allow_inf_nan=False):
    """The calibrated model's settings, from the races and nights held up to `until`."""

    until: date
    races: int
    real_nights: list[str]
    priors: Priors

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if not self.priors.is_usable:
            raise ValueError("a setting is missing or out of range")
        return self


class Calibration(BaseModel, frozen=True):
    """Format 1 has no `fits`."""

    format_version: Literal[1, 2] = 2
    nights: list[CalibrationNight]
    fits: list[DatedFit] = []

    @property
    def priors(self) -> Priors:
        return max(self.fits, key=lambda fit: fit.until).priors if self.fits else START

    def before(self, day: date) -> "Calibration":
        """The earlier nights, and the latest of the earlier fits."""
        fits = sorted((fit for fit in self.fits if fit.until < day), key=lambda fit: fit.until)
        nights = [night for night in self.nights if night.runoff_date < day]
        return Calibration(nights=nights, fits=fits[-1:])

    def to_json(self) -> str:
        """Each list of numbers takes one line, so that the file reads as a table."""
        text = self.model_dump_json(indent=1)
        return re.sub(r"\[[-+\d\s,.e]+\]", lambda row: json.dumps(json.loads(row[0])), text) + "\n"


Record = TypeVar("Record", bound=BaseModel)


def read_record(path: Path, kind: type[Record], advice: str) -> Record:
    try:
        return kind.model_validate_json(path.read_text(encoding="utf-8-sig", errors="replace"))
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"])) or "the file"
        raise ApuraError(f"{path} cannot be read ({where}: {first['msg']}). {advice}") from None


def read_calibration(path: Path) -> Calibration:
    return read_record(path, Calibration, "Write one with `apura night calibrate`.")


def write_calibration(calibration: Calibration, path: Path) -> None:
    with drafting(path) as draft:
        draft.write_text(calibration.to_json(), encoding="utf-8")


@cache
def shipped() -> Calibration:
    return read_calibration(SHIPPED)


def in_force(calibration: Calibration | None, day: date) -> Calibration:
    """What a night on `day` may use. A user's file of nights alone takes the shipped settings."""
    if calibration is None or calibration.fits:
        return (calibration or shipped()).before(day)
    for night in calibration.nights:
        if night.runoff_date >= day:
            raise ApuraError(
                f"The calibration holds {night.name} of {night.runoff_date}, which is not before "
                f"this night of {day}, so the estimate would see its own future. "
                "Calibrate on earlier nights only."
            )
    return Calibration(nights=calibration.nights, fits=shipped().before(day).fits)
