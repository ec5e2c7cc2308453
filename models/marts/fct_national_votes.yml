models:
  - name: fct_national_votes
    description: >-
      Each candidate's valid votes in the nation. Totals cover only what is loaded: see
      is_national and has_abroad. Key: race_id, round, candidate_number.
    data_tests:
      - unique_key:
          name: fct_national_votes_key
          arguments:
            columns: [race_id, round, candidate_number]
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
      - name: candidate_number
        description: '{{ doc("candidate_number") }}'
        config: {meta: {kind: observed}}
      - name: votes
        description: '{{ doc("votes") }}'
        config: {meta: {kind: observed}}
      - name: transit_votes
        description: '{{ doc("transit_votes") }}'
        config: {meta: {kind: observed}}
      - name: is_national
        description: '{{ doc("is_national") }}'
        config: {meta: {kind: derived}}
      - name: has_abroad
        description: '{{ doc("has_abroad") }}'
        config: {meta: {kind: derived}}
