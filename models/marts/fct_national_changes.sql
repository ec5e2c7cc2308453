{% set changes = changes_between_rounds("(" ~ rounds_by([], paired_only=true) ~ ")", []) %}
{{ with_coverage(changes, change_columns([]), ref("dim_races"), ["race_id"]) }}
