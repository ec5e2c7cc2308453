"""The one path from a fit to verdicts, for municipalities, states, places and ballot boxes."""

from apura.audit.screening.family import Screening, screen
from apura.audit.screening.reference import NullSource, Scored

__all__ = ["NullSource", "Scored", "Screening", "screen"]
