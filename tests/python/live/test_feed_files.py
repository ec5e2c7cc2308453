import json
import tarfile
from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apura.errors import ApuraError
from apura.live.rehearsal import documents
from apura.sources.feed import catalogue as catalogues
from apura.sources.feed.catalogue import Round, Wanted
from apura.sources.feed.files import (
    CountProgress,
    FeedFileError,
    Section,
    Unit,
    UnitCount,
    parse_counts,
    parse_places,
    parse_progress,
    parse_sections,
)

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)
ROUND = Round("ele2030", 2030, 77, 1, 5, {})
NOON = datetime(2030, 10, 27, 12)
COUNT = UnitCount(CountProgress(10, 5, 3000, 1500), {61: 700, 62: 400}, 1200, 30, 70)


def find_race(catalogue, governor=None, round_=None, today=date(2030, 12, 1)):
    return catalogues.find_race(catalogue, Wanted.of(governor, round_), today)


def body(document):
    return json.dumps(document).encode()


def state_file(count=COUNT, **changes):
    return body(documents.counts(ROUND, Unit("AC"), count, {}, NOON) | changes)


def test_real_2026_files(real_data):
    folder = real_data / "feed" / "2026"
    final = (folder / "br-c0001-e006258-u.final.json").read_bytes()
    file = parse_counts(final, 6258, 1, Unit("BR"))
    count = file.counts[Unit("BR")]
    assert count.votes == {13: 64_256_232, 22: 59_826_041}
    assert count.turnout == sum(count.votes.values()) + count.blank_votes + count.null_votes
    assert count.progress.is_complete
    assert file.names[13] == "LULA"
    assert file.generated_at == datetime(2026, 10, 25, 23, 27, 2)
    zero, town = (folder / "pe25313-c0001-e006258-u.zero.json").read_bytes(), Unit("PE", 25313)
    assert parse_counts(zero, 6258, 1, town).counts[town].progress == (3481, 0, 1_230_247, 0)
    with pytest.raises(FeedFileError, match="layout"):
        parse_counts((folder / "not-found.404.xml").read_bytes(), 6258, 1, town)


def test_real_2022_files(real_data):
    folder = real_data / "feed" / "2022"
    town = Unit("AC", 1007)
    file = parse_counts((folder / "ac01007-c0001-e000545-v.json").read_bytes(), 545, 1, town)
    assert list(file.counts) == [town, Unit("AC", 1007, 9)]
    assert file.counts[town].votes == {13: 1958, 22: 4693}
    places = parse_places((folder / "mun-e000545-cm.json").read_bytes())
    assert len(places) == 28
    assert places["AC"][1007] == [9]
    with pytest.raises(FeedFileError) as refusal:
        find_race((folder / "ele-c.TEST-PHASE.json").read_bytes())
    assert refusal.value.fault == "simulation"


def test_every_national_file_of_2022_is_read_and_the_last_is_complete(real_data):
    with tarfile.open(real_data / "feed" / "2022" / "br-r-history.tar.gz") as history:
        bodies = [history.extractfile(member).read() for member in history if member.isfile()]
    files = [
        parse_counts(each, 545, 1, Unit("BR")) for each in bodies if json.loads(each)["t"] == "2"
    ]
    last = max(files, key=lambda file: file.generated_at).counts[Unit("BR")]
    assert len(files) > 270
    assert last.progress.is_complete
    assert last.votes == {13: 60_345_999, 22: 58_206_354}


def test_a_2022_catalogue_leads_to_2022_paths(real_data):
    catalogue = json.loads((real_data / "feed" / "2022" / "ele-c.TEST-PHASE.json").read_bytes())
    race = find_race(body(catalogue | {"f": "O"}))
    assert race.first_round.election == 9577
    assert race.current.counts_path(Unit("BR")) == (
        "ele2022/9578/dados-simplificados/br/br-c0001-e009578-r.json"
    )
    assert race.current.counts_path(Unit("AC", 1007)) == (
        "ele2022/9578/dados/ac/ac01007-c0001-e009578-v.json"
    )


def election(code, runoff, round_, office, *areas):
    scopes = [{"cd": area, "cp": [{"cd": office}]} for area in areas]
    return {"cd": code, "cdt2": runoff, "t": round_, "abr": scopes}


CATALOGUE = {
    "f": "o",
    "arq": [{"tp": "u", "dir": "<base>/<ambiente>/<ciclo>/<cd_eleicao>/dados/<uf>/"}],
    "pl": [
        {
            "cd": "11",
            "c": "ele2030",
            "dt": "27/10/2030",
            "e": [election("72", "", "2", "1", "br"), election("74", "", "2", "3", "am", "df")],
        },
        {
            "cd": "10",
            "c": "ele2030",
            "dt": "06/10/2030",
            "e": [election("71", "72", "1", "1", "br"), election("73", "74", "1", "3", "br")],
        },
        {"cd": "2", "c": "ele2026", "dt": "25/10/2026", "e": [election("5", "", "2", "1", "br")]},
        {
            "cd": "12",
            "c": "ele2030",
            "dt": "01/12/2030",
            "e": [election("80", "", "1", "11", "sp")],
        },
    ],
}


def test_the_latest_runoff_is_found_with_its_paths():
    race = find_race(body(CATALOGUE))
    assert (race.name, race.held_on) == ("2030-president-72", date(2030, 10, 27))
    assert race.first_round.places_path() == "ele2030/71/config/mun-e000071-cm.json"
    assert race.current.counts_path(Unit("SP", 71072, 1)) == (
        "ele2030/72/dados/sp/sp71072-z0001-c0001-e000072-u.json"
    )
    assert race.current.progress_path("ZZ") == "ele2030/72/dados/zz/zz-e000072-ab.json"
    assert race.current.sections_path("AC") == (
        "ele2030/arquivo-urna/11/config/ac/ac-p000011-cs.json"
    )


def test_the_first_round_is_followed_until_the_day_after_it():
    early = body(CATALOGUE | {"pl": CATALOGUE["pl"][1:]})
    rounds = [find_race(early, today=date(2030, 10, day)).round for day in (1, 6, 7, 8)]
    assert rounds == [1, 1, 1, 2]
    assert find_race(early, round_=2, today=date(2030, 10, 1)).current.election == 72
    assert find_race(body(CATALOGUE), "sp", 1).name == "2030-governor-sp-73"


def test_a_governor_is_found_only_where_there_is_a_runoff():
    race = find_race(body(CATALOGUE), "df")
    assert race.current.counts_path(Unit("DF")) == "ele2030/74/dados/df/df-c0003-e000074-u.json"
    with pytest.raises(ApuraError, match="governor of SP, only in AM, DF"):
        find_race(body(CATALOGUE), "sp")
    with pytest.raises(ApuraError, match="lists no runoff for President"):
        find_race(body(CATALOGUE | {"pl": CATALOGUE["pl"][3:]}))


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        (state_file(f="s"), "simulation"),
        (state_file(dv="n"), "withheld"),
        (state_file(ele="76"), "wrong_file"),
        (state_file(cdabr="al"), "wrong_file"),
        (state_file(UnitCount(CountProgress(10, 11, 3000, 1500), COUNT.votes)), "impossible"),
        (state_file(UnitCount(COUNT.progress, {61: 1000, 62: 501})), "impossible"),
        (state_file(UnitCount(COUNT.progress, {61: -1, 62: 5})), "unreadable"),
        (state_file()[:-9], "unreadable"),
        (b"<html>Access denied</html>", "unreadable"),
        (b"[" * 100_000, "unreadable"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_must_not_be_used_names_its_fault(file, fault):
    with pytest.raises(FeedFileError) as refusal:
        parse_counts(file, 77, 1, Unit("AC"))
    assert refusal.value.fault == fault


SECTION_LIST = {
    "f": "o",
    "abr": [
        {
            "cd": "ac",
            "mu": [
                {
                    "cd": "01007",
                    "zon": [
                        {
                            "cd": "0009",
                            "sec": [
                                {"ns": "0001", "da": "01/11/2030", "ha": "00:10:00"},
                                {"ns": "0002", "da": "31/10/2030", "ha": "18:00:00", "nsa": ["3"]},
                                {"ns": "0003", "nsp": "0002"},
                                {"ns": "0004", "da": "", "ha": ""},
                            ],
                        }
                    ],
                }
            ],
        }
    ],
}


def test_only_counted_principal_sections_are_listed_in_order_of_arrival():
    assert parse_sections(body(SECTION_LIST), "AC") == [Section(1007, 9, 2), Section(1007, 9, 1)]


@st.composite
def counts(draw):
    sections, electors = (
        sorted(draw(st.tuples(*[st.integers(0, 10**8)] * 2)), reverse=True) for _ in range(2)
    )
    numbers = draw(st.lists(st.integers(10, 99), min_size=2, max_size=12, unique=True))
    votes = {number: draw(st.integers(0, electors[1] // len(numbers))) for number in numbers}
    return UnitCount(
        CountProgress(*sections, *electors), votes, *draw(st.tuples(*[st.integers(0, 99)] * 3))
    )


@seeded
@given(counts(), st.sampled_from([Unit("BR"), Unit("ZZ"), Unit("AC", 19), Unit("SP", 71072, 1)]))
def test_any_count_survives_the_trip(count, unit):
    file = body(documents.counts(ROUND, unit, count, {}, NOON))
    assert parse_counts(file, 77, 1, unit).counts == {unit: count}
    rows = dict.fromkeys((Unit("AC"), Unit("AC", 19)), (NOON, count.progress))
    listed = parse_progress(body(documents.progress(ROUND, rows, NOON)), 77, "AC")
    assert listed == {Unit("AC", 19): (count.progress, "27/10/2030 12:00:00")}


def nodes(value):
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from nodes(value[key])


@pytest.mark.parametrize(
    ("document", "parse"),
    [
        (json.loads(state_file()), lambda file: parse_counts(file, 77, 1, Unit("AC"))),
        (SECTION_LIST, lambda file: parse_sections(file, "AC")),
        (documents.places({"AC": {1007: [9]}}), parse_places),
        (CATALOGUE, find_race),
        (
            documents.progress(ROUND, {Unit("AC", 19): (NOON, COUNT.progress)}, NOON),
            lambda file: parse_progress(file, 77, "AC"),
        ),
    ],
    ids=["counts", "sections", "places", "catalogue", "progress"],
)
@seeded
@given(data=st.data())
def test_a_damaged_file_is_read_or_refused_but_never_crashes(document, parse, data):
    damaged = json.loads(json.dumps(document))
    parent, key = data.draw(st.sampled_from(list(nodes(damaged))))
    junk = [None, True, -1, 1.5, float("inf"), "", "x", "9" * 30, "1,5", [], {}, [[]], {"cd": 1}]
    parent[key] = data.draw(st.sampled_from(junk))
    try:
        assert parse(body(damaged)) is not None
    except ApuraError as error:
        assert str(error)
