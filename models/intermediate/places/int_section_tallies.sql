with section_votes as (
    select
        *,
        {{ race_area() }} as area
    from {{ ref('stg_tse__section_votes') }}
),

elections as (
    select
        *,
        {{ race_office() }} as office
    from {{ ref('dim_elections') }}
),

-- The race's id is spelt out after the grouping, which is faster on its short parts.
tallies as (
    select
        office,
        election_year,
        section_votes.round,
        section_votes.state,
        section_votes.municipality_id_tse,
        section_votes.zone,
        section_votes.section,
        min(section_votes.place_number) as place_number,
        {% for name, condition in {
            'turnout': 'true',
            'valid_votes': 'votable_number < 95',
            'blank_votes': 'votable_number = 95',
            'null_votes': 'votable_number = 96',
            'separate_votes': 'votable_number > 96',
            'finalist_a_votes': 'votable_number = elections.finalist_a_number',
            'finalist_b_votes': 'votable_number = elections.finalist_b_number',
        }.items() %}
            cast(sum(if({{ condition }}, section_votes.votes, 0)) as integer) as {{ name }},
        {% endfor %}
        min(section_votes._source_sha256) as _source_sha256
    from section_votes
    left join elections using (office, election_year, area)
    group by all
)

select
    {{ race_id() }} as race_id,
    * exclude (office)
from tallies
