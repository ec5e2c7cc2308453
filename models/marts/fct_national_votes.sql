{% set columns = [
    "race_id", "election_year", "round", "candidate_number", "votes", "transit_votes"
] %}
{{ with_coverage(votes_by([]), columns, ref("int_round_coverage"), ["race_id", "round"]) }}
