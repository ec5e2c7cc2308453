with sections as (
    select * from {{ ref('fct_section_rounds') }}
    where place_number is not null
),

register as (
    select * from {{ ref('int_section_register') }}
),

-- An aggregated section's electors vote where its principal section is.
aggregated as (
    select
        sections.race_id,
        register.election_year,
        register.round,
        register.municipality_id_tse,
        register.zone,
        register.section,
        sections.place_number,
        coalesce(register.registered_electors, 0) as weight
    from register
    inner join sections
        on
            register.election_year = sections.election_year
            and register.round = sections.round
            and register.municipality_id_tse = sections.municipality_id_tse
            and register.zone = sections.zone
            and register.principal_section = sections.section
    where register.section != register.principal_section
)

select
    sections.race_id,
    election_year,
    round,
    municipality_id_tse,
    zone,
    section,
    sections.place_number,
    coalesce(register.registered_electors, sections.electorate, sections.turnout) as weight
from sections
left join register using (election_year, round, municipality_id_tse, zone, section)
union all
select aggregated.*
from aggregated
anti join sections using (race_id, round, municipality_id_tse, zone, section)
