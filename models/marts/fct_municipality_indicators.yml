models:
  - name: fct_municipality_indicators
    description: >-
      The five indicators that the audit predicts, for each municipality. Key: race_id,
      state, municipality_id_tse, indicator.
    data_tests:
      - unique_key:
          name: fct_municipality_indicators_key
          arguments:
            columns: [race_id, state, municipality_id_tse, indicator]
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
      - name: municipality_id_tse
        description: '{{ doc("municipality_id_tse") }}'
        config: {meta: {kind: observed}}
      - name: municipality_id_ibge
        description: '{{ doc("municipality_id_ibge") }}'
        config: {meta: {kind: observed}}
      - name: indicator
        description: >-
          leader_gain, trailer_gain, abstentions_change, blank_votes_change or null_votes_change.
        config: {meta: {kind: derived}}
      - name: votes
        description: The change in votes or electors.
        config: {meta: {kind: derived}}
      - name: observed
        description: The change per 100 first-round electors.
        config: {meta: {kind: derived}}
