"""Covariates, events and coverage go to the right election."""


def test_one_days_value_stays_with_its_election_and_a_census_lasts(awkward, rows):
    assert rows(
        awkward,
        """select name, is_retrospective, map_from_entries(list((election_year, value)))
        from marts.fct_election_covariates where name in ('rain', 'census')
        group by all order by 1, 2""",
    ) == [
        ("census", False, {2026: 7, 2030: 7}),
        ("census", True, {2018: 7, 2022: 7, 2026: 7, 2030: 7}),
        ("rain", False, {2018: 80, 2030: 0}),
        ("rain", True, {2018: 80, 2022: 5, 2030: 0}),
    ]


def test_every_unused_covariate_has_a_reason(awkward, rows):
    assert rows(
        awkward,
        """select name, election_year, reason, municipalities from marts.fct_covariate_use
        where name in ('rain', 'elsewhere') and not is_retrospective and election_year > 2018
        order by all""",
    ) == [
        *[("elsewhere", year, "no_loaded_municipality", 0) for year in (2022, 2026, 2030)],
        ("rain", 2022, "published_after_runoff", 0),
        ("rain", 2026, "describes_another_election", 0),
        ("rain", 2030, None, 1),
    ]


def test_events_come_from_official_and_users_files(awkward, rows):
    assert rows(
        awkward,
        """select municipality_id_ibge, name, value, is_mayoral_ballot, origin, evidence
        from marts.fct_events where election_year = 2030 order by all""",
    ) == [
        (1201001, "mayoral_ballot", 1, True, "tse", "detalhe_votacao_munzona_2030.zip"),
        (1201001, "road_block", 3, False, "user", "events.csv"),
    ]


def test_events_that_fit_nothing_are_listed(awkward, rows):
    assert rows(
        awkward,
        """select check_name, election_year, observed from marts.fct_data_quality
        where detail like '%events.csv' order by all""",
    ) == [("event_year_not_loaded", 2034, 1), ("unknown_ibge_code", None, 1)]


def test_the_shipped_ballots_keep_their_doubts(brazil, rows):
    assert rows(
        brazil,
        """select election_year, count(*), count_if(evidence like 'unconfirmed%')
        from marts.fct_events where is_mayoral_ballot group by all order by all""",
    ) == [(2018, 19, 0), (2022, 8, 0), (2026, 1, 1)]


def test_a_municipality_in_one_round_is_not_covered(awkward, rows):
    assert rows(
        awkward,
        """select count(*), sum(municipalities_loaded), sum(municipalities_expected)
        from marts.fct_election_coverage where race_id = '2030-president-BR'""",
    ) == [(27, 2, 3)]


def test_a_municipality_is_not_expected_before_it_existed(brazil, rows):
    assert rows(
        brazil,
        """select election_year, sum(municipalities_loaded), sum(municipalities_expected)
        from marts.fct_election_coverage where election_year in (2010, 2022, 2026)
        group by all order by all""",
    ) == [(2010, 5567, 5567), (2022, 5570, 5570), (2026, 92, 5571)]
