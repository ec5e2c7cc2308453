models:
  - name: fct_municipality_measures
    description: >-
      The three percentage measures of each count, for each municipality. Key: race_id,
      state, municipality_id_tse, quantity.
    data_tests:
      - unique_key:
          name: fct_municipality_measures_key
          arguments:
            columns: [race_id, state, municipality_id_tse, quantity]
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
      - name: quantity
        description: The count that is compared between rounds.
        config: {meta: {kind: derived}}
      - name: count_round1
        description: The count in the first round.
        config: {meta: {kind: observed}}
      - name: count_round2
        description: The count in the runoff.
        config: {meta: {kind: observed}}
      - name: count_change
        description: Runoff minus first round.
        config: {meta: {kind: derived}}
      - name: relative_change_pct
        description: The change as a percentage of the first-round count; null when that is zero.
        config: {meta: {kind: derived}}
      - name: contribution_pct
        description: The change as a percentage of the first-round electorate.
        config: {meta: {kind: derived}}
      - name: rate_base
        description: >-
          Denominator of the rates: electorate, turnout or valid_votes.
        config: {meta: {kind: derived}}
      - name: rate_round1_pct
        description: The count as a percentage of its base in the first round.
        config: {meta: {kind: derived}}
      - name: rate_round2_pct
        description: The count as a percentage of its base in the runoff.
        config: {meta: {kind: derived}}
      - name: rate_change_pp
        description: Change of the rate, in percentage points.
        config: {meta: {kind: derived}}
