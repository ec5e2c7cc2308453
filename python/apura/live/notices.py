"""What a watcher has to say about its feed and its own progress, by code, the gravest first."""

from apura.live.follower import Follower
from apura.live.reader import Reader
from apura.night.status import Notices
from apura.races import NATION
from apura.sources.feed.files import Unit

# Smaller differences and queues are routine, and not worth a reader's attention.
NATION_TOLERANCE = 0.02
BACKLOG_FILES = 500


def about_feed(reader: Reader, race: Follower) -> Notices:
    client, notices = reader.client, Notices()
    if client.refusal.until > client.clock.now():
        notices["refused"] = {"time": f"{client.refusal.until:%H:%M:%S}"}
    elif client.outage.failures > 1:
        notices["outage"] = {}
    elif collector := race.collector:
        faults = {
            unit.state: fault for unit in collector.states if (fault := collector.fault(unit))
        }
        if faults:
            notices["bad_files"] = {"states": list(faults), "faults": sorted({*faults.values()})}
    if forged := sum(fault == "bad_signature" for fault in reader.faults.values()):
        notices["bad_signatures"] = {"files": forged}
    held = race.readings.held
    if race.collector and Unit(NATION) in held:
        nation, states = (
            sum(sum(held[unit].count.votes.values()) for unit in units if unit in held)
            for units in ([Unit(NATION)], race.collector.states)
        )
        if abs(nation - states) > NATION_TOLERANCE * max(nation, states):
            notices["nation_differs"] = {"nation": nation, "states": states}
    return notices


def about_progress(race: Follower) -> Notices:
    collector, baseline = race.collector, race.baseline
    if not collector or not baseline:
        return {"no_places": {}}
    if not race.readings.held:
        return {"no_counts": {}}
    if not baseline.source:
        code = "no_first_round" if race.listed.round == 2 else "no_counts"
        return {code: {}} if baseline.was_sought else {}
    notices: Notices = {"no_previous": {}} if baseline.source == "none" else {}
    if not baseline.is_final:
        done, total = baseline.files_read
        notices["reading_first_round"] = {"done": done, "total": total}
    elif collector.backlog >= BACKLOG_FILES:
        notices["backlog"] = {"files": collector.backlog}
    elif all(map(race.readings.is_complete, collector.states)) and collector.unread:
        notices["municipalities_unread"] = {"files": len(collector.unread)}
    return notices
