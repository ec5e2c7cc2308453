with tallies as (
    select * from {{ ref('int_section_tallies') }}
),

details as (
    select
        *,
        {{ race_id() }} as race_id
    from {{ ref('stg_tse__section_details') }}
),

machines as (
    select
        election_year,
        round,
        municipality_id_tse,
        zone,
        principal_section as section,
        min(place_number) filter (where section = principal_section) as place_number,
        min(electorate) filter (where section = principal_section) as electorate,
        min(state_electorate) filter (where section = principal_section) as state_electorate,
        count(*) filter (where section != principal_section) as aggregated_sections
    from {{ ref('int_section_register') }}
    group by election_year, round, municipality_id_tse, zone, principal_section
),

-- A section where nobody voted has details but no tally. Details alone, for a round whose votes
-- are not loaded, would read as an election without voters.
sections as (
    select
        race_id,
        election_year,
        round,
        municipality_id_tse,
        zone,
        section,
        state,
        coalesce(tallies.place_number, details.place_number, machines.place_number) as place_number,
        -- An elector in transit from another state votes for President only.
        if({{ race_office() }} = 'president', machines.electorate, machines.state_electorate)
            as registered,
        coalesce(details.electorate, if(registered >= tallies.turnout, registered, null))
            as electorate,
        {% for name in [
            'turnout', 'valid_votes', 'blank_votes', 'null_votes', 'separate_votes',
            'finalist_a_votes', 'finalist_b_votes'
        ] %}
            coalesce(tallies.{{ name }}, 0) as {{ name }},
        {% endfor %}
        details.turnout as detailed_turnout,
        details.abstentions,
        machines.aggregated_sections,
        details.received_at,
        details.counted_at,
        details.machine_model,
        coalesce(tallies._source_sha256, details._source_sha256) as _source_sha256
    from tallies
    full join details
        using (race_id, election_year, round, state, municipality_id_tse, zone, section)
    left join machines using (election_year, round, municipality_id_tse, zone, section)
    semi join tallies as loaded using (race_id, round)
)

select
    sections.race_id,
    sections.election_year,
    sections.round,
    sections.state,
    sections.municipality_id_tse,
    municipalities.municipality_id_ibge,
    sections.zone,
    sections.section,
    -- The transit pseudo-state borrows its host cities' codes, so its numbers name no place.
    if(sections.state = 'VT', null, sections.place_number) as place_number,
    sections.electorate,
    sections.turnout,
    coalesce(sections.abstentions, sections.electorate - sections.turnout) as abstentions,
    sections.valid_votes,
    sections.blank_votes,
    sections.null_votes,
    sections.separate_votes,
    if(sections.detailed_turnout + sections.abstentions = 0, sections.electorate, 0)
        as uninstalled_electors,
    sections.finalist_a_votes,
    sections.finalist_b_votes,
    sections.valid_votes - sections.finalist_a_votes - sections.finalist_b_votes
        as other_candidates_votes,
    sections.aggregated_sections,
    coalesce(sections.detailed_turnout - sections.turnout, 0) as turnout_residual,
    sections.received_at,
    sections.counted_at,
    sections.machine_model,
    sections._source_sha256
from sections
left join {{ ref('dim_municipalities') }} as municipalities using (state, municipality_id_tse)
