models:
  - name: fct_place_histories
    description: >-
      Class A and B links restated between the units of fct_place_changes. Key: race_id,
      municipality_id_tse, zone, place_number, previous_zone, previous_place_number.
    config: {tags: [places]}
    data_tests:
      - unique_key:
          name: fct_place_histories_key
          arguments:
            columns:
              [race_id, municipality_id_tse, zone, place_number, previous_zone,
              previous_place_number]
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: municipality_id_tse
        description: '{{ doc("municipality_id_tse") }}'
        config: {meta: {kind: observed}}
      - name: zone
        description: '{{ doc("zone") }}'
        config: {meta: {kind: observed}}
      - name: place_number
        description: '{{ doc("place_number") }}'
        config: {meta: {kind: observed}}
      - name: series_zone
        description: '{{ doc("series_zone") }}'
        config: {meta: {kind: derived}}
      - name: series_place_number
        description: '{{ doc("series_place_number") }}'
        config: {meta: {kind: derived}}
      - name: link_class
        description: '{{ doc("link_class") }}'
        config: {meta: {kind: derived}}
      - name: previous_election_year
        description: '{{ doc("previous_election_year") }}'
        config: {meta: {kind: derived}}
      - name: previous_zone
        description: '{{ doc("previous_zone") }}'
        config: {meta: {kind: derived}}
      - name: previous_place_number
        description: '{{ doc("previous_place_number") }}'
        config: {meta: {kind: derived}}
