models:
  - name: int_expected_municipalities
    description: How many municipalities each state had in each loaded year.
    columns:
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: state
        description: '{{ doc("state") }}'
        config: {meta: {kind: observed}}
      - name: municipalities_expected
        description: '{{ doc("municipalities_expected") }}'
        config: {meta: {kind: derived}}
