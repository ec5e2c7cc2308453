"""What the auditor wrote in the protocol and its log, each under a line that introduces it."""

import re
from dataclasses import dataclass
from datetime import datetime

from apura.audit.protocol.account import Account
from apura.audit.protocol.log import Entry
from apura.report.wording import Wording


@dataclass(frozen=True)
class Statement:
    introduction: str
    words: str | None
    municipality_id_ibge: int | None = None


def statements_of(account: Account, t: Wording) -> list[Statement]:
    def day(entry: Entry) -> str:
        return t.date(datetime.fromisoformat(entry.at))

    return [
        *(Statement(t("protocol.question"), question) for question in account.questions),
        *([Statement(t("protocol.note"), account.notes)] if account.notes else []),
        *(
            Statement(t("protocol.seen_elsewhere", date=day(entry)), entry.note)
            for entry in account.seen_elsewhere
        ),
        *(
            Statement(
                t("protocol.picked", name=_unit_name(entry, t), date=day(entry)),
                entry.note,
                entry.municipality_id_ibge,
            )
            for entry in account.picks
        ),
    ]


def _unit_name(pick: Entry, t: Wording) -> str:
    """The log names a place or a section in English."""
    return re.sub(
        r", (zone|place|section) (\d+)",
        lambda part: f", {t(f'protocol.{part[1]}', number=part[2])}",
        pick.subject or "",
    )
