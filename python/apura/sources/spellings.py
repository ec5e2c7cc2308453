"""Numbers, dates and yes/no as people and spreadsheets spell them, in English or Portuguese.

Each function reads one cell under one convention, and returns None if the cell does not fit it.
"""

import math
import re
from datetime import date, datetime, time
from decimal import Decimal
from functools import lru_cache
from zoneinfo import ZoneInfo

from dateutil import parser

BRASILIA = ZoneInfo("America/Sao_Paulo")
LARGEST_INTEGER = 2**53

_BOOLEANS = {
    **dict.fromkeys(["true", "t", "yes", "y", "1", "verdadeiro", "v", "sim", "s"], True),
    **dict.fromkeys(["false", "f", "no", "n", "0", "falso", "não", "nao"], False),
}
_MONTH_NAMES = (
    "jan feb mar apr may jun jul aug sep oct nov dec",
    "jan fev mar abr mai jun jul ago set out nov dez",
)
_MONTHS = {name: i for names in _MONTH_NAMES for i, name in enumerate(names.split(), start=1)}
# Babel's strict parser refuses 007 and 2.27e3, and its lenient one reads a Brazilian 1.5 as 15.
_NUMBERS = {
    decimal_mark: re.compile(
        rf"(?:R\$ ?)?(?P<sign>[-+]?)(?P<whole>[1-9]\d{{0,2}}(?:[{thousands} ]\d{{3}})+|\d*)"
        rf"(?:[{decimal_mark}](?P<fraction>\d*))?(?P<exponent>[eE][-+]?\d{{1,3}})? ?%?",
        re.ASCII,
    )
    for decimal_mark, thousands in [(".", ","), (",", ".")]
}
_MOMENT = re.compile(
    r"(?P<first>\d{1,4})(?P<mark>[-/. ])(?:de )?(?P<middle>\d{1,2}|[a-zç]{3,9})\.?[-/. ](?:de )?"
    r"(?P<last>\d{4}|\d{1,2})"
    r"(?:(?:t|,? +)(?P<time>\d{1,2}[:h]\d\d(?::\d\d(?:[.,]\d+)?)?"
    r" ?(?:[ap]m)? ?(?:z|utc|[-+]\d\d(?::?\d\d)?)?))?",
    re.ASCII,
)


def read_boolean(text: str) -> bool | None:
    return _BOOLEANS.get(text.casefold())


def _read_decimal(text: str, decimal_mark: str) -> Decimal | None:
    match = _NUMBERS[decimal_mark].fullmatch(text.replace("−", "-"))
    if not match or not (match["whole"] or match["fraction"]):
        return None
    whole = re.sub(r"\D", "", match["whole"])
    return Decimal(f"{match['sign']}{whole}.{match['fraction'] or 0}{match['exponent'] or ''}")


def read_number(text: str, decimal_mark: str) -> float | None:
    """A percent sign is dropped: 49,5% is 49.5."""
    number = _read_decimal(text, decimal_mark)
    return float(number) if number is not None and math.isfinite(number) else None


def read_share(text: str, decimal_mark: str) -> float | None:
    """A fraction of one: 76% is 0.76."""
    number = _read_decimal(text, decimal_mark)
    if number is None or not math.isfinite(number):
        return None
    return float(number / 100 if text.endswith("%") else number)


def read_integer(text: str, decimal_mark: str) -> int | None:
    if text.isdecimal() and len(text) < 16:
        return int(text)
    number = _read_decimal(text, decimal_mark)
    if number is None or text.endswith("%") or abs(number) > LARGEST_INTEGER or number % 1:
        return None
    return int(number)


def read_moment(text: str, day_first: bool, needs_time: bool) -> datetime | None:
    """A date and time in Brasília. `day_first` matters only for dates like 01/02/2024."""
    match = _MOMENT.fullmatch(text.lower())
    if not match or (needs_time and not match["time"]):
        return None
    day, month, year = match["first"], match["middle"], match["last"]
    if len(day) == 4:
        day, year = year, day
    elif not day_first and month.isdigit() and match["mark"] != ".":
        day, month = month, day
    try:
        moment = datetime.combine(_date(day, month, year), _time(match["time"] or "00:00"))
        return moment.astimezone(BRASILIA).replace(tzinfo=None) if moment.tzinfo else moment
    except (ValueError, OverflowError):
        return None


@lru_cache(maxsize=4096)
def _date(day: str, month: str, year: str) -> date:
    """Not by dateutil, which swaps the parts of an impossible date and fills in missing ones."""
    text = f"{day} {_MONTHS.get(month[:3], month)} {year}"
    return datetime.strptime(text, "%d %m %y" if len(year) == 2 else "%d %m %Y").date()


def _time(text: str) -> time:
    """The standard library is much faster, where it knows the spelling."""
    try:
        return time.fromisoformat(text)
    except ValueError:
        return parser.parse(text.upper().replace("H", ":")).timetz()
