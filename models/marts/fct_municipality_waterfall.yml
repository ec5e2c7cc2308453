models:
  - name: fct_municipality_waterfall
    description: >-
      The terms that sum to the finalists' gain in each municipality. They show an identity, not
      how anyone voted. Key: race_id, state, municipality_id_tse, term.
    data_tests:
      - unique_key:
          name: fct_municipality_waterfall_key
          arguments:
            columns: [race_id, state, municipality_id_tse, term]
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
      - name: step
        description: The term's position in the waterfall.
        config: {meta: {kind: derived}}
      - name: term
        description: >-
          other_candidates, electorate, abstentions, blank_votes, null_votes, special_categories
          or residual.
        config: {meta: {kind: derived}}
      - name: votes
        description: The term's signed contribution to the finalists' gain.
        config: {meta: {kind: derived}}
      - name: votes_per_1000_electors
        description: The term per thousand first-round electors.
        config: {meta: {kind: derived}}
