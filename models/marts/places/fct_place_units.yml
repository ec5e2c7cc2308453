models:
  - name: fct_place_units
    description: >-
      The unit under which each place is compared between rounds: itself, or a stable aggregate of
      places that exchanged sections. Null for a runoff place with no link. Key: race_id,
      round, municipality_id_tse, zone, place_number.
    config: {tags: [places]}
    data_tests:
      - unique_key:
          name: fct_place_units_key
          arguments:
            columns: [race_id, round, municipality_id_tse, zone, place_number]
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
      - name: unit_zone
        description: '{{ doc("unit_zone") }}'
        config: {meta: {kind: derived}}
      - name: unit_place_number
        description: '{{ doc("unit_place_number") }}'
        config: {meta: {kind: derived}}
