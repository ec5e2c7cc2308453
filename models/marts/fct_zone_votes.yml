models:
  - name: fct_zone_votes
    description: >-
      Each candidate's valid votes in each zone of each municipality. Key: race_id, round,
      state, municipality_id_tse, zone, is_transit, candidate_number.
    data_tests:
      - unique_key:
          name: fct_zone_votes_key
          arguments:
            columns: [race_id, round, state, municipality_id_tse, zone, is_transit, candidate_number]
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
      - name: is_special_area
        description: '{{ doc("is_special_area") }}'
        config: {meta: {kind: derived}}
      - name: zone
        description: '{{ doc("zone") }}'
        config: {meta: {kind: observed}}
      - name: is_transit
        description: '{{ doc("is_transit") }}'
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
      - name: _source_sha256
        description: '{{ doc("_source_sha256") }}'
        config: {meta: {kind: observed}}
