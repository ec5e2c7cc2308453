models:
  - name: int_place_keys
    description: >-
      Each place in each round, in the forms that links compare. Key: place_id.
    config: {tags: [places]}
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
      - name: previous_election_year
        description: '{{ doc("previous_election_year") }}'
        config: {meta: {kind: derived}}
      - name: state
        description: '{{ doc("state") }}'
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
      - name: place_name
        description: '{{ doc("place_name") }}'
        config: {meta: {kind: observed}}
      - name: name_key
        description: '{{ doc("name_key") }}'
        config: {meta: {kind: derived}}
      - name: name_marks
        description: '{{ doc("name_marks") }}'
        config: {meta: {kind: derived}}
      - name: name_serial
        description: '{{ doc("name_serial") }}'
        config: {meta: {kind: derived}}
      - name: address_key
        description: '{{ doc("address_key") }}'
        config: {meta: {kind: derived}}
      - name: street
        description: '{{ doc("street") }}'
        config: {meta: {kind: derived}}
      - name: house_number
        description: '{{ doc("house_number") }}'
        config: {meta: {kind: derived}}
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
      - name: electorate
        description: '{{ doc("electorate") }}'
        config: {meta: {kind: observed}}
      - name: turnout
        description: '{{ doc("turnout") }}'
        config: {meta: {kind: observed}}
      - name: is_name_unique
        description: '{{ doc("is_name_unique") }}'
        config: {meta: {kind: derived}}
      - name: is_address_unique
        description: '{{ doc("is_address_unique") }}'
        config: {meta: {kind: derived}}
      - name: office
        description: '{{ doc("office") }}'
        config: {meta: {kind: observed}}
