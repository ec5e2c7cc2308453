with identities as (
    select
        'check' as category,
        check_name,
        if(count_if(residual != 0) = 0, 'pass', 'listed') as status,
        race_id,
        election_year,
        round,
        sum(observed) as observed,
        sum(expected) as expected,
        sum(residual) as residual,
        count_if(residual != 0) as listed_units,
        count(*) as checked_units,
        format('{} of {} zone rows have a residual.', listed_units, checked_units) as detail,
        'zones_with_residual' as detail_code
    from {{ ref("int_zone_identities") }}
    group by check_name, race_id, election_year, round
),

residuals as (
    select
        'residual' as category,
        zones.check_name,
        'listed' as status,
        zones.race_id,
        zones.election_year,
        zones.round,
        zones.state,
        zones.municipality_id_tse,
        zones.zone,
        zones.observed,
        zones.expected,
        zones.residual,
        coalesce(known.reason, 'The official counts do not add up; no cause is on record.')
            as detail,
        coalesce(known.cause, 'no_known_cause') as detail_code
    from {{ ref("int_zone_identities") }} as zones
    left join {{ ref("known_discrepancies") }} as known
        using (check_name, election_year, round, state)
    where zones.residual != 0
),

inferred as (
    select
        'residual' as category,
        'technical_nulls_inferred' as check_name,
        'listed' as status,
        race_id,
        election_year,
        round,
        state,
        sum(turnout) as observed,
        sum(turnout - inferred_null_votes) as expected,
        sum(inferred_null_votes) as residual,
        'Votes of no kind in an old layout, counted as null: those of candidates ruled out.'
            as detail
    from {{ ref("int_zone_turnout") }}
    group by all
    having residual > 0
),

gains as (
    select
        'check' as category,
        'gain_identity' as check_name,
        if(count_if(gain_residual != 0) = 0, 'pass', 'listed') as status,
        race_id,
        election_year,
        sum(finalists_gain) as observed,
        sum(finalists_gain - gain_residual) as expected,
        sum(gain_residual) as residual,
        count_if(gain_residual != 0) as listed_units,
        count(*) as checked_units,
        format('{} of {} municipalities have a residual.', listed_units, checked_units) as detail,
        'municipalities_with_residual' as detail_code
    from {{ ref("fct_municipality_changes") }}
    group by race_id, election_year
),

official_totals as (
    select
        'check' as category,
        'official_total' as check_name,
        if(residual = 0, 'pass', 'listed') as status,
        race_id,
        election_year,
        round,
        observed,
        expected,
        residual,
        measure || if(includes_abroad, '', ', without abroad') as detail,
        if(includes_abroad, 'with_abroad', 'without_abroad') as detail_code,
        measure as detail_value
    from {{ ref("int_official_totals") }}
    where is_comparable
)

select * from residuals
union all by name
select * from identities
union all by name
select * from inferred
union all by name
select * from gains
union all by name
select * from official_totals
