with reconciliation as (
    select * from {{ ref('fct_place_reconciliation') }}
),

checks as (
    select
        'check' as category,
        'sections_sum_to_municipality' as check_name,
        if(bool_and(status = 'equal'), 'pass', 'listed') as status,
        race_id,
        election_year,
        round,
        sum(sections_turnout) as observed,
        sum(municipal_turnout) as expected,
        observed - expected as residual,
        count_if(status != 'equal') as listed_units,
        count(*) as checked_units,
        format('{} of {} municipalities differ.', listed_units, checked_units) as detail
    from reconciliation
    group by race_id, election_year, round
),

-- Each row shows the count that differs most, or turnout where one side is missing.
differences as (
    select
        'residual' as category,
        'sections_' || status as check_name,
        race_id,
        reconciliation.election_year,
        round,
        state,
        municipality_id_tse,
        case largest_difference
            {% for name in ["turnout"] + reconciled_counts() | reject("eq", "turnout") | list %}
                when abs({{ name }}_difference) then '{{ name }}'
            {% endfor %}
            else 'turnout'
        end as detail_value,
        {% for column, pattern in [("expected", "totals.{}"), ("residual", "{}_difference")] %}
            case detail_value
                {% for name in reconciled_counts() %}
                    when '{{ name }}' then {{ pattern.format(name) }}
                {% endfor %}
            end as {{ column }},
        {% endfor %}
        coalesce(expected + residual, sections_turnout) as observed,
        coalesce(
            format(
                'Sections minus the municipal total: {} valid, {} blank and {} null votes.',
                valid_votes_difference, blank_votes_difference, null_votes_difference
            ),
            if(status = 'no_sections', 'No sections are loaded.', 'No municipal total is loaded.')
        ) as detail
    from reconciliation
    left join {{ ref('fct_municipality_rounds') }} as totals
        using (race_id, round, state, municipality_id_tse)
    where status != 'equal'
),

sections as (
    {% for category, name, condition, detail in [
        ("coverage", "sections_without_electorate", "electorate is null",
            "Sections whose electorate is unknown, so that places are measured by turnout."),
        ("exclusion", "sections_without_place", "place_number is null",
            "Sections that name no polling place."),
        ("residual", "section_votes_differ_from_turnout", "turnout_residual != 0",
            "Sections whose votes do not add up to their published turnout."),
    ] %}
        select
            '{{ category }}' as category,
            '{{ name }}' as check_name,
            race_id,
            election_year,
            round,
            state,
            count(*) as observed,
            '{{ detail }}' as detail
        from {{ ref('fct_section_rounds') }}
        where {{ condition }}
        group by all
        {{ "union all" if not loop.last }}
    {% endfor %}
),

exclusions as (
    select
        'exclusion' as category,
        'places_' || exclusion_reason as check_name,
        race_id,
        election_year,
        state,
        sum(places) as observed,
        'Polling places left out of the screening.' as detail
    from {{ ref('fct_place_coverage') }}
    where exclusion_reason is not null
    group by all
),

unmatched_decisions as (
    select
        'exclusion' as category,
        'link_decision_unmatched' as check_name,
        race_id,
        election_year,
        round,
        municipality_id_tse,
        zone,
        format('{} names a place that is not loaded, for place {}.', _source_file, place_number)
            as detail,
        _source_file || ', ' || place_number as detail_value
    from {{ ref('int_link_decisions') }}
    where place_id is null or (previous_place_id is null and previous_zone is not null)
)

select * replace (coalesce(status, 'listed') as status)
from (
    {% for part in ["checks", "differences", "sections", "exclusions", "unmatched_decisions"] %}
        select * from {{ part }}
        {{ "union all by name" if not loop.last }}
    {% endfor %}
)
