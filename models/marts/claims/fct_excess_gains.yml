models:
  - name: fct_excess_gains
    description: >-
      Each municipality where a finalist gained more votes between the rounds than all the
      eliminated candidates had. The excess always equals the rise in valid votes less the rival's
      gain. Key: race_id, state, municipality_id_tse, candidate_number.
    data_tests:
      - unique_key:
          name: fct_excess_gains_key
          arguments:
            columns: [race_id, state, municipality_id_tse, candidate_number]
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: observed}}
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
      - name: candidate_number
        description: The finalist's ballot number.
        config: {meta: {kind: observed}}
      - name: gain
        description: The finalist's runoff votes minus first-round votes.
        config: {meta: {kind: derived}}
      - name: other_candidates_votes
        description: The eliminated candidates' first-round votes.
        config: {meta: {kind: observed}}
      - name: excess_votes
        description: The gain minus those votes.
        config: {meta: {kind: derived}}
      - name: rival_gain
        description: The other finalist's gain.
        config: {meta: {kind: derived}}
      - name: valid_votes_change
        description: Runoff valid votes minus first-round valid votes.
        config: {meta: {kind: derived}}
