models:
  - name: fct_place_votes
    description: >-
      Votes of each candidate at each polling place, with no rows for zero. Key: race_id,
      round, municipality_id_tse, zone, place_number, candidate_number.
    config: {tags: [places]}
    data_tests:
      - unique_key:
          name: fct_place_votes_key
          arguments:
            columns:
              [race_id, round, municipality_id_tse, zone, place_number, candidate_number]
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
      - name: municipality_id_tse
        description: '{{ doc("municipality_id_tse") }}'
        config: {meta: {kind: observed}}
      - name: municipality_id_ibge
        description: '{{ doc("municipality_id_ibge") }}'
        config: {meta: {kind: observed}}
      - name: zone
        description: '{{ doc("zone") }}'
        config: {meta: {kind: observed}}
      - name: place_number
        description: '{{ doc("place_number") }}'
        config: {meta: {kind: observed}}
      - name: candidate_number
        description: '{{ doc("candidate_number") }}'
        config: {meta: {kind: observed}}
      - name: votes
        description: '{{ doc("votes") }}'
        config: {meta: {kind: observed}}
