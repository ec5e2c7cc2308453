with sums as (
    {% for model, column, sign in [
        ("int_zone_turnout", "electorate", 1), ("fct_national_rounds", "electorate", -1),
        ("int_zone_votes", "votes", 1), ("fct_national_votes", "votes", -1),
    ] %}
        select
            race_id,
            round,
            '{{ column }}' as measure,
            {{ sign }} * {{ column }} as signed_count
        from {{ ref(model) }}
        {{ "union all" if not loop.last }}
    {% endfor %}
)

select
    race_id,
    round,
    measure,
    sum(signed_count) as lost
from sums
group by all
having lost != 0
