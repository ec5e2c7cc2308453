models:
  - name: fct_state_votes
    description: >-
      Each candidate's valid votes in each state or special area. Key: race_id, round,
      state, candidate_number.
    data_tests:
      - unique_key:
          name: fct_state_votes_key
          arguments:
            columns: [race_id, round, state, candidate_number]
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: round
        description: '{{ doc("round") }}'
        config: {meta: {kind: observed}}
      - name: state
        description: '{{ doc("state") }}'
        config: {meta: {kind: observed}}
      - name: is_special_area
        description: '{{ doc("is_special_area") }}'
        config: {meta: {kind: derived}}
      - name: candidate_number
        description: '{{ doc("candidate_number") }}'
        config: {meta: {kind: observed}}
      - name: votes
        description: '{{ doc("votes") }}'
        config: {meta: {kind: observed}}
      - name: transit_votes
        description: '{{ doc("transit_votes") }}'
        config: {meta: {kind: observed}}
