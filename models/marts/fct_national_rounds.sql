{% set columns = ["race_id", "election_year", "round"] + round_counts() %}
{{ with_coverage(rounds_by([]), columns, ref("int_round_coverage"), ["race_id", "round"]) }}
