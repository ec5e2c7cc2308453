"""Withholding a call that the count cannot bear, whatever the model says."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from apura.night.area import MISSING_AREA
from apura.night.checks import Screened
from apura.night.estimate import Estimate, Notice

NO_CALL: dict[str, Any] = {
    **dict.fromkeys(("is_projected", "is_decided", "is_decided_absolute"), False),
    **dict.fromkeys(("projected_winner", "decided_winner")),
    **dict.fromkeys(("projected_finalists", "decided_finalists")),
}


def _lead_pp(estimate: Estimate) -> float:
    """How far a share would have to move to change who wins, or who goes to the runoff."""
    if estimate.round == 2:
        return abs((estimate.share_pct or estimate.raw_share_pct or 50) - 50)
    first, second, third, *_ = sorted(
        (each.share_pct or each.raw_share_pct or 0 for each in estimate.candidates), reverse=True
    )
    return first - 50 if first > 50 else min(50 - first, (second - third) / 2)


def _turns_on_annulled(estimate: Estimate, annulled: Mapping[int, int]) -> bool:
    """A finalist cannot be called on annulled votes, nor a first round that they could change."""
    if estimate.round == 2:
        return bool({estimate.projected_winner, estimate.decided_winner} & annulled.keys())
    votes = sum(annulled.values())
    return 100 * votes > _lead_pp(estimate) * (votes + (estimate.valid_votes or 0))


def guard(estimate: Estimate, screened: Screened, notices: Sequence[Notice] = ()) -> Estimate:
    """The estimate with the checks' warnings and `notices`, and only the calls that they allow."""
    found, is_withheld = [*screened.notices, *notices], False
    if screened.annulled:
        found.insert(0, Notice("annulled", candidates=tuple(sorted(screened.annulled))))
    if estimate.is_projected or estimate.is_decided or estimate.is_decided_absolute:
        lead_pp = _lead_pp(estimate)
        objections = [notice for notice, least in screened.objections.items() if lead_pp < least]
        is_withheld = bool(objections) or _turns_on_annulled(estimate, screened.annulled)
        found += objections
    warnings = tuple(dict.fromkeys((*found, *estimate.warnings)))
    is_complete = estimate.is_complete and not MISSING_AREA & {
        each.code for each in screened.notices
    }
    changes = NO_CALL if is_withheld else {}
    return replace(estimate, warnings=warnings, is_complete=is_complete, **changes)
