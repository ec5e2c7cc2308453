"""A night's status in words, for the page, the terminal and the JSON alike."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from apura.night.contest import ABROAD
from apura.night.estimate import CandidateEstimate, Estimate, StateEstimate
from apura.night.standings import decided, projected, standings
from apura.night.status import Status
from apura.report.wording import MISSING, Wording

# No model here is trusted further than this before the count itself decides.
SUREST_PCT = 99.9
MOST_PLOTTED = 3
# A distant third candidate would flatten the chart of the two leaders.
CONTENDS_WITHIN_PP = 10
MOST_LISTED = 8
# Notices that are part of any night. All others are alerts, which the page puts first.
ROUTINE = {
    *("nation_differs", "backlog", "reading_first_round", "no_prior", "order_not_identified"),
    *("state_behind", "municipalities_behind", "section_list_dropped", "count_revised"),
}
# These bear on the call itself, so they are said beside it.
BESIDE_THE_CALL = ("annulled", "states_missing", "state_partial", "call_withheld")


@dataclass(frozen=True)
class Figure:
    label: str
    value: str
    detail: str = ""
    kind: str = "estimated"


@dataclass(frozen=True)
class CandidateRow:
    name: str
    estimate: str
    interval: str
    raw: str
    outright: str
    runoff: str


@dataclass(frozen=True)
class StateRow:
    """`beside` is the count so far in a runoff, and the runner-up's estimate in a first round."""

    state: str
    estimate: str
    interval: str
    beside: str
    counted: str
    votes_left: str
    age: str
    fault: str
    is_marked: bool


@dataclass(frozen=True)
class View:
    status: Status
    t: Wording

    def race(self) -> str:
        race = self.status.race
        return self.t(f"race.{race.office}_{self.status.round}", state=race.area)

    def name(self, number: int) -> str:
        return self.status.names.get(number) or self.t("unnamed", number=number)

    def numbers(self) -> list[int]:
        latest = self.status.latest
        return (
            [one.candidate_number for one in standings(latest)]
            if latest
            else sorted(self.status.names)
        )

    @property
    def is_runoff(self) -> bool:
        return len(self.numbers()) == 2

    def ranked(self) -> list[CandidateEstimate]:
        return sorted(
            standings(self.status.estimates[-1]),
            key=lambda one: -(one.share_pct or one.raw_share_pct or 0),
        )

    def positions(self, with_second: bool = False) -> list[int]:
        """Of the candidates to plot: the first finalist, or a first round's leaders."""
        if self.is_runoff:
            return [0, 1] if with_second else [0]
        leaders = self.ranked()[:MOST_PLOTTED]
        least = (leaders[1].share_pct or 0) - CONTENDS_WITHIN_PP
        contenders = [*leaders[:2], *(one for one in leaders[2:] if (one.share_pct or 0) > least)]
        return [self.numbers().index(one.candidate_number) for one in contenders]

    def plotted_names(self, with_second: bool = False) -> list[str]:
        return [self.name(self.numbers()[at]) for at in self.positions(with_second)]

    def headline(self) -> tuple[str, str]:
        """The call, and what kind of claim it is."""
        latest, t = self.status.latest, self.t
        if latest is None:
            return t("call.waiting"), t("call.waiting_note")
        complete = t("call.complete_note") if self.status.is_complete else ""
        for call, numbers in ("decided", decided(latest)), ("projected", projected(latest)):
            if numbers:
                kind = "_runoff" if len(numbers) == 2 else "" if self.is_runoff else "_outright"
                names = t.list([self.name(number) for number in numbers])
                return t(f"call.{call}{kind}", name=names), complete or t(f"call.{call}_note")
        if complete:
            return t("call.complete"), complete
        if not self.status.covers_area:
            return t("call.open"), t("call.partial_note")
        call = "open" if latest.counted_pct else "not_started"
        return t(f"call.{call}"), t(f"call.{call}_note")

    def against_the_count(self) -> str:
        """One sentence, if the leader of the count is not expected to end ahead."""
        latest = self.status.latest
        if not latest or not latest.counted_pct or self.status.is_complete:
            return ""
        favourite, leader = self.ranked()[0], max(standings(latest), key=lambda one: one.votes)
        if leader.votes == favourite.votes:
            return ""
        is_projected = projected(latest) == (favourite.candidate_number,)
        return self.t(
            "against.projected" if is_projected else "against.expected",
            leader=self.name(leader.candidate_number),
            share=self.t.percent(leader.raw_share_pct),
            favourite=self.name(favourite.candidate_number),
        )

    def official(self) -> str:
        if not (call := self.status.official):
            return ""
        names = self.t.list([self.name(number) for number in call.candidates])
        key = f"tse.{call.outcome}" + "_final" * (call.is_final and bool(call.candidates))
        return self.t(key, names=names, time=f"{call.generated_at:%H:%M}")

    def times(self) -> str:
        parts = []
        if latest := self.status.latest:
            day, time = self.t.date(latest.collected_at), f"{latest.collected_at:%H:%M:%S}"
            key = "time.complete" if self.status.is_complete else "time.estimate"
            parts = [self.t(key, day=day, time=time), self.t("time.zone")]
        return " ".join(parts)

    def checked(self) -> str:
        at = self.status.checked_at
        return self.t("time.checked", time=f"{at:%H:%M:%S}") if at else ""

    def signatures(self) -> str:
        counts = self.status.signatures
        parts = [self.t(f"signature.{kind}", count=counts[kind]) for kind in sorted(counts)[::-1]]
        return self.t("signature.files", parts=self.t.list(parts)) if parts else ""

    def finalists(self) -> Iterator[Figure]:
        for one in standings(self.status.estimates[-1]):
            name, raw = self.name(one.candidate_number), self.t.percent(one.raw_share_pct, 2)
            if self.status.is_complete:
                yield Figure(name, raw, self.t("finalist.votes", count=one.votes), "observed")
                continue
            share, low, high = (
                self.t.percent(x, 2) for x in (one.share_pct, one.low90_pct, one.high90_pct)
            )
            parts = [self.t("interval", low=low, high=high) + "."] * (one.low90_pct is not None)
            parts += [self.t("finalist.raw", raw=raw)] * (one.raw_share_pct is not None)
            yield Figure(name, share, " ".join(parts))

    def candidates(self) -> Iterator[CandidateRow]:
        t, is_complete = self.t, self.status.is_complete
        for one in self.ranked():
            yield CandidateRow(
                self.name(one.candidate_number),
                t.percent(one.raw_share_pct if is_complete else one.share_pct, 1 + is_complete),
                "" if is_complete else self._interval(one.low90_pct, one.high90_pct),
                t.number(one.votes) if is_complete else t.percent(one.raw_share_pct),
                self.chance(one.outright_probability),
                self.chance(one.runoff_probability),
            )

    def figures(self) -> Iterator[Figure]:
        latest, t = self.status.estimates[-1], self.t
        valid = latest.valid_votes or latest.first_votes + latest.second_votes
        counted = t("figure.counted_detail", count=valid)
        label = t("figure.counted" if self.status.covers_area else "figure.counted_part")
        yield Figure(label, self.counted(latest.counted_pct), counted, "observed")
        if self.status.is_complete:
            first, second = sorted(standings(latest), key=lambda one: -one.votes)[:2]
            label = t("figure.lead", name=self.name(first.candidate_number))
            yield Figure(label, t.number(first.votes - second.votes), kind="observed")
            return
        if self.status.covers_area:
            yield from (
                self._runoff_figures(latest)
                if self.is_runoff
                else self._first_round_figures(latest)
            )
        yield Figure(t("figure.votes_left"), self.votes(latest.votes_left))

    def _first_round_figures(self, latest: Estimate) -> Iterator[Figure]:
        if (chance := self.plotted_chance(latest)) is not None:
            yield Figure(self.chance_title(), self.chance(chance))

    def _runoff_figures(self, latest: Estimate) -> Iterator[Figure]:
        t = self.t
        if (probability := latest.win_probability) is not None:
            favourite = latest.first_number if probability >= 0.5 else latest.second_number
            label = t("figure.probability", name=self.name(favourite))
            yield Figure(label, self.chance(max(probability, 1 - probability)))
        if (margin := latest.margin_votes) is not None:
            sign, leader = (1, latest.first_number) if margin >= 0 else (-1, latest.second_number)
            ends = latest.margin_low90_votes, latest.margin_high90_votes
            low, high = [self.votes(None if end is None else sign * end) for end in ends][::sign]
            interval = t("interval", low=low, high=high) * (None not in ends)
            yield Figure(
                t("figure.margin", name=self.name(leader)), self.votes(abs(margin)), interval
            )

    def chance_title(self) -> str:
        if self.is_runoff:
            return self.t("figure.probability", name=self.plotted_names()[0])
        return self.t("figure.runoff")

    def plotted_chance(self, estimate: Estimate) -> float | None:
        """That the first finalist wins, or that a first round leads to a runoff."""
        if self.is_runoff:
            return estimate.win_probability
        chances = [one.outright_probability for one in standings(estimate)]
        return None if None in chances else max(0, 1 - sum(chance or 0 for chance in chances))

    def models(self) -> Iterator[tuple[str, ...]]:
        """Each model's name, estimate, interval and chance, if several are running."""
        at = self.positions()[0]
        for each in (self.status.estimates[-1], *self.status.compared):
            one = standings(each)[at]
            interval = self._interval(one.low90_pct, one.high90_pct)
            yield (
                each.model,
                self.t.percent(one.share_pct, 2),
                interval,
                self.chance(self.plotted_chance(each)),
            )

    def counted(self, counted_pct: float) -> str:
        """Never 100% while anything is left."""
        return self.t.percent(counted_pct if counted_pct >= 100 else min(counted_pct, 99.9))

    def chance(self, probability: float | None) -> str:
        """A chance within part of the area is not the race's, so it is not shown."""
        if probability is None or not self.status.covers_area:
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

    def _interval(self, low: float | None, high: float | None) -> str:
        return "" if low is None else f"{self.t.number(low, 1)}–{self.t.number(high, 1)}"

    def states(self) -> list[StateRow]:
        states = sorted(self.status.estimates[-1].states, key=lambda each: each.state)
        positions = self.positions()
        return [self._state(state, positions) for state in states]

    def _state(self, state: StateEstimate, positions: list[int]) -> StateRow:
        t, status = self.t, self.status
        is_done, fault = state.counted_pct >= 100, status.faults.get(state.state)
        if self.is_runoff:
            share, beside = state.raw_share_pct if is_done else state.share_pct, state.raw_share_pct
        else:
            share, beside = (
                state.shares_pct[at] if state.shares_pct else None for at in positions[:2]
            )
        age = t("age.none") if status.is_late(state) else self._age(status.age_seconds(state))
        return StateRow(
            self._place(state.state),
            t.percent(share),
            self._interval(state.low90_pct, state.high90_pct) * (self.is_runoff and not is_done),
            t.percent(beside),
            self.counted(state.counted_pct),
            self.votes(state.votes_left),
            t("age.complete") if is_done else age,
            t.term("fault", fault) if fault else "",
            bool(fault) or status.is_stale(state) or status.is_late(state),
        )

    def _place(self, state: str) -> str:
        return self.t("abroad") if state == ABROAD else state

    def _age(self, seconds: int | None) -> str:
        if seconds is None:
            return MISSING
        return self.t("age.minutes", count=seconds // 60) if seconds >= 60 else self.t("age.new")

    def notices(self) -> dict[str, str]:
        """Each sentence by its code, the alerts first."""
        notices = sorted(self.status.all_notices().items(), key=lambda item: item[0] in ROUTINE)
        return {code: self._notice(code, values) for code, values in notices}

    def alerts(self) -> list[str]:
        """The trouble that is not already said beside the call."""
        quiet = ROUTINE.union(BESIDE_THE_CALL)
        return [sentence for code, sentence in self.notices().items() if code not in quiet]

    def caveats(self) -> list[str]:
        return [sentence for code, sentence in self.notices().items() if code in BESIDE_THE_CALL]

    def _notice(self, code: str, values: dict[str, Any]) -> str:
        t = self.t
        shown = {key: t.number(v) if isinstance(v, int) else v for key, v in values.items()}
        shown["names"] = t.list([self.name(number) for number in values.get("candidates", ())])
        shown["faults"] = t.list([t.term("cause", fault) for fault in values.get("faults", ())])
        if isinstance(states := values.get("states", []), list):
            is_short = len(states) <= MOST_LISTED or code == "states_missing"
            places = t.list([self._place(state) for state in states])
            shown["states"] = (
                places if is_short else t("many_states", count=len(set(states) - {ABROAD}))
            )
        if f"feed.{code}" in t.catalogue:
            return t.term("feed", code).format_map(defaultdict(str, shown))
        about = t.list(values.get("rows", [])[:MOST_LISTED]) or shown["states"]
        sentence = t.term("warning", code).format(names=shown["names"]).removesuffix(".")
        return f"{sentence} ({about})." if about else f"{sentence}."

    def method(self) -> str:
        latest, t = self.status.estimates[-1], self.t
        parts = [t("method.model", model=latest.model, level=t.term("level", latest.level))]
        share = latest.raw_share_pct if self.status.is_complete else latest.share_pct
        if (before := self.status.first_round_pct) and share is not None:
            two_way = 100 * before[0] / sum(before)
            values = {"all": t.percent(before[0]), "two_way": t.percent(two_way, 2)}
            swing = t.number(share - two_way, 2, signed=True)
            parts.append(t("method.swing", name=self.plotted_names()[0], swing=swing, **values))
        if self.is_runoff and latest.order_term_pp is not None and not self.status.is_complete:
            parts.append(t("method.order", order=t.number(latest.order_term_pp, 2, signed=True)))
            if (correlation := latest.swing_order_correlation) is not None:
                parts.append(t("method.correlation", correlation=t.number(correlation, 2)))
        return " ".join(parts)
