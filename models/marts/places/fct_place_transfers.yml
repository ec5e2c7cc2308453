models:
  - name: fct_place_transfers
    description: >-
      Temporary transfers between places. Each elector is in one row, and is already counted in the
      destination's electorate only. Key: race_id, round, transfer_kind,
      origin_municipality_id_tse, origin_zone, origin_place_number, destination_municipality_id_tse,
      destination_zone, destination_place_number.
    config: {tags: [places]}
    data_tests:
      - unique_key:
          name: fct_place_transfers_key
          arguments:
            columns:
              [race_id, round, transfer_kind, origin_municipality_id_tse, origin_zone,
              origin_place_number, destination_municipality_id_tse, destination_zone,
              destination_place_number]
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
      - name: transfer_kind
        description: '{{ doc("transfer_kind") }}'
        config: {meta: {kind: observed}}
      - name: origin_municipality_id_tse
        description: '{{ doc("origin_municipality_id_tse") }}'
        config: {meta: {kind: observed}}
      - name: origin_zone
        description: '{{ doc("origin_zone") }}'
        config: {meta: {kind: observed}}
      - name: origin_place_number
        description: '{{ doc("origin_place_number") }}'
        config: {meta: {kind: derived}}
      - name: destination_municipality_id_tse
        description: '{{ doc("destination_municipality_id_tse") }}'
        config: {meta: {kind: observed}}
      - name: destination_zone
        description: '{{ doc("destination_zone") }}'
        config: {meta: {kind: observed}}
      - name: destination_place_number
        description: '{{ doc("destination_place_number") }}'
        config: {meta: {kind: derived}}
      - name: electors
        description: '{{ doc("electors") }}'
        config: {meta: {kind: observed}}
