select
    race_id,
    election_year,
    state,
    municipality_id_tse,
    municipality_id_ibge,
    link_class,
    link_rule,
    exclusion_reason,
    count(*) as places,
    {{ known_sum("electorate") }} as electorate,
    {{ known_sum("turnout") }} as turnout
from {{ ref('fct_place_eligibility') }}
group by all
order by all
