"""A night's status in words, for the page and the terminal alike."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from apura.night.contest import ABROAD
from apura.night.estimate import Estimate, StateEstimate
from apura.night.status import Status
from apura.report.wording import MISSING, Wording

STALE_SECONDS = 300
# No model here is trusted further than this before the count itself decides.
SUREST_PCT = 99.9


@dataclass(frozen=True)
class Figure:
    label: str
    value: str
    detail: str = ""
    kind: str = "estimated"


@dataclass(frozen=True)
class StateRow:
    state: str
    estimate: str
    interval: str
    raw: str
    counted: str
    votes_left: str
    age: str
    fault: str
    is_stale: bool


def thinned(estimates: Sequence[Estimate], most: int) -> list[Estimate]:
    """At most `most` evenly spaced updates, the first and the last among them."""
    if len(estimates) <= most:
        return list(estimates)
    return [estimates[index * (len(estimates) - 1) // (most - 1)] for index in range(most)]


@dataclass(frozen=True)
class View:
    status: Status
    t: Wording

    def race(self) -> str:
        state = self.status.governor_of
        return self.t("race.governor", state=state) if state else self.t("race.president")

    def name(self, number: int) -> str:
        return self.status.names.get(number) or self.t("unnamed", number=number)

    def first_name(self) -> str:
        return self.name(self.status.estimates[-1].first_number)

    def headline(self) -> tuple[str, str]:
        """The call, and what kind of claim it is."""
        latest, t = self.status.latest, self.t
        if latest is None:
            return t("call.waiting"), t("call.waiting_note")
        winners = {"decided": latest.decided_winner, "projected": latest.projected_winner}
        for call, winner in winners.items():
            if winner is not None:
                return t(f"call.{call}", name=self.name(winner)), t(f"call.{call}_note")
        call = "open" if latest.counted_pct else "not_started"
        return t(f"call.{call}"), t(f"call.{call}_note")

    def times(self) -> str:
        latest, checked_at = self.status.latest, self.status.checked_at
        parts = []
        if latest:
            day, time = self.t.date(latest.collected_at), f"{latest.collected_at:%H:%M:%S}"
            parts.append(self.t("time.estimate", day=day, time=time))
        if checked_at:
            parts.append(self.t("time.checked", time=f"{checked_at:%H:%M:%S}"))
        return " ".join([*parts, self.t("time.zone")])

    def finalists(self) -> list[Figure]:
        latest = self.status.estimates[-1]
        shares = latest.share_pct, latest.low90_pct, latest.high90_pct, latest.raw_share_pct
        share, low, high, raw = (None if each is None else 100 - each for each in shares)
        return [
            self._finalist(latest.first_number, *shares),
            self._finalist(latest.second_number, share, high, low, raw),
        ]

    def _finalist(self, number: int, *shares: float | None) -> Figure:
        share, low, high, raw = (self.t.percent(each, 2) for each in shares)
        detail = self.t("finalist.detail", low=low, high=high, raw=raw)
        return Figure(self.name(number), share, detail)

    def figures(self) -> Iterator[Figure]:
        latest, t = self.status.estimates[-1], self.t
        counted = t("figure.counted_detail", count=latest.first_votes + latest.second_votes)
        yield Figure(t("figure.counted"), self.counted(latest.counted_pct), counted, "observed")
        if (probability := latest.win_probability) is not None:
            favourite = latest.first_number if probability >= 0.5 else latest.second_number
            label = t("figure.probability", name=self.name(favourite))
            yield Figure(label, self.chance(max(probability, 1 - probability)))
        if (margin := latest.margin_votes) is not None:
            sign, leader = (1, latest.first_number) if margin >= 0 else (-1, latest.second_number)
            ends = latest.margin_low90_votes, latest.margin_high90_votes
            shown = [self.votes(None if end is None else sign * end) for end in ends][::sign]
            label = t("figure.margin", name=self.name(leader))
            yield Figure(label, self.votes(abs(margin)), t("interval", low=shown[0], high=shown[1]))
        yield Figure(t("figure.votes_left"), self.votes(latest.votes_left))

    def counted(self, counted_pct: float) -> str:
        """Never 100% while anything is left."""
        return self.t.percent(counted_pct if counted_pct >= 100 else min(counted_pct, 99.9))

    def chance(self, probability: float | None) -> str:
        if probability is None:
            return MISSING
        if 100 * probability > SUREST_PCT:
            return f">{self.t.percent(SUREST_PCT)}"
        if 100 * probability < 100 - SUREST_PCT:
            return f"<{self.t.percent(100 - SUREST_PCT)}"
        # Rounded towards even odds, so that 99.5% never shows before the projection does.
        return self.t.percent(50 + math.trunc(1000 * probability - 500) / 10)

    def votes(self, votes: int | None) -> str:
        """An estimate to three figures; exact once nothing is left to estimate."""
        if votes and self.status.estimates[-1].votes_left:
            votes = round(votes, 3 - len(str(abs(votes))))
        return self.t.number(votes)

    def states(self) -> list[StateRow]:
        states = sorted(self.status.estimates[-1].states, key=lambda each: each.state)
        return [self._state(state) for state in states]

    def _state(self, state: StateEstimate) -> StateRow:
        t, age = self.t, self.status.age_seconds(state)
        is_done, fault = state.counted_pct >= 100, self.status.faults.get(state.state)
        has_interval = state.low90_pct is not None and not is_done
        return StateRow(
            t("abroad") if state.state == ABROAD else state.state,
            t.percent(state.share_pct),
            f"{t.number(state.low90_pct, 1)}–{t.number(state.high90_pct, 1)}" * has_interval,
            t.percent(state.raw_share_pct),
            self.counted(state.counted_pct),
            self.votes(state.votes_left),
            t("age.complete") if is_done else self._age(age),
            t.term("fault", fault) if fault else "",
            not is_done and (age or 0) >= STALE_SECONDS,
        )

    def _age(self, seconds: int | None) -> str:
        if seconds is None:
            return MISSING
        return self.t("age.minutes", count=seconds // 60) if seconds >= 60 else self.t("age.new")

    def notices(self) -> dict[str, str]:
        """Each sentence by its code."""
        t, latest, notices = self.t, self.status.latest, {}
        for code, values in self.status.notices.items():
            shown = {key: t.number(v) if isinstance(v, int) else v for key, v in values.items()}
            notices[code] = t.term("feed", code).format(**shown)
        if latest is None:
            return notices
        if stale := [row.state for row in self.states() if row.is_stale]:
            notices["stale"] = t("feed.stale", states=t.list(stale), minutes=STALE_SECONDS // 60)
        for notice in latest.warnings:
            states = f" ({', '.join(notice.states)})" if notice.states else ""
            names = t.list([self.name(number) for number in notice.candidates])
            sentence = t.term("warning", notice.code).format(names=names)
            notices[notice.code] = sentence.removesuffix(".") + f"{states}."
        return notices

    def method(self) -> str:
        latest, t = self.status.estimates[-1], self.t
        sentence = t("method.model", model=latest.model, level=t.term("level", latest.level))
        if latest.swing_pp is not None:
            swing = t.number(latest.swing_pp, 2, signed=True)
            sentence += " " + t("method.swing", name=self.first_name(), swing=swing)
        if latest.order_term_pp is not None:
            order = t.number(latest.order_term_pp, 2, signed=True)
            correlation = t.number(latest.swing_order_correlation, 2)
            sentence += " " + t("method.order", order=order, correlation=correlation)
        return sentence
