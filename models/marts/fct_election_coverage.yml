models:
  - name: fct_election_coverage
    description: >-
      How much of each state of a race's area is loaded. States with nothing loaded have a row
      too. Key: race_id, state.
    data_tests:
      - unique_key:
          name: fct_election_coverage_key
          arguments:
            columns: [race_id, state]
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: state
        description: '{{ doc("state") }}'
        config: {meta: {kind: observed}}
      - name: municipalities_loaded
        description: Municipalities with results; in both rounds, if the race has both.
        config: {meta: {kind: derived}}
      - name: municipalities_expected
        description: '{{ doc("municipalities_expected") }}'
        config: {meta: {kind: derived}}
