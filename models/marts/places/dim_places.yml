models:
  - name: dim_places
    description: >-
      Each polling place in each round. Telephone numbers are dropped, from addresses too. Key:
      race_id, round, municipality_id_tse, zone, place_number.
    config: {tags: [places]}
    data_tests:
      - unique_key:
          name: dim_places_key
          arguments:
            columns: [race_id, round, municipality_id_tse, zone, place_number]
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: place_id
        description: '{{ doc("place_id") }}'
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
      - name: place_name
        description: '{{ doc("place_name") }}'
        config: {meta: {kind: observed}}
      - name: address
        description: '{{ doc("address") }}'
        config: {meta: {kind: observed}}
      - name: neighbourhood
        description: '{{ doc("neighbourhood") }}'
        config: {meta: {kind: observed}}
      - name: postcode
        description: '{{ doc("postcode") }}'
        config: {meta: {kind: observed}}
      - name: latitude
        description: '{{ doc("latitude") }}'
        config: {meta: {kind: observed}}
      - name: longitude
        description: '{{ doc("longitude") }}'
        config: {meta: {kind: observed}}
      - name: place_type
        description: '{{ doc("place_type") }}'
        config: {meta: {kind: observed}}
      - name: electorate
        description: '{{ doc("electorate") }}'
        config: {meta: {kind: observed}}
      - name: turnout
        description: '{{ doc("turnout") }}'
        config: {meta: {kind: observed}}
