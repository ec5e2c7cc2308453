models:
  - name: fct_race_margins
    description: >-
      The margin of each runoff over the race's whole area, however much of it is loaded. Key:
      race_id.
    data_tests:
      - unique_key:
          name: fct_race_margins_key
          arguments:
            columns: [race_id]
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: margin_votes
        description: >-
          The runoff votes of the finalist with the lower ballot number, less the other's. Null if
          the race is only partly loaded and has no official total.
        config: {meta: {kind: derived}}
      - name: electorate
        description: The runoff's electorate, or null if it is unknown.
        config: {meta: {kind: observed}}
      - name: margin_source
        description: official for the totals that apura ships, or loaded for the sum of the files.
        config: {meta: {kind: derived}}
