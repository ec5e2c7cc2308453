models:
  - name: int_place_comparisons
    description: >-
      What names, addresses and locations say about each pair. Key: place_id, previous_place_id.
    config: {tags: [places]}
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: round
        description: '{{ doc("round") }}'
        config: {meta: {kind: observed}}
      - name: place_id
        description: '{{ doc("place_id") }}'
        config: {meta: {kind: derived}}
      - name: previous_place_id
        description: '{{ doc("previous_place_id") }}'
        config: {meta: {kind: derived}}
      - name: state
        description: '{{ doc("state") }}'
        config: {meta: {kind: observed}}
      - name: previous_zone
        description: '{{ doc("previous_zone") }}'
        config: {meta: {kind: derived}}
      - name: is_rejected
        description: '{{ doc("is_rejected") }}'
        config: {meta: {kind: observed}}
      - name: is_same_zone
        description: '{{ doc("is_same_zone") }}'
        config: {meta: {kind: derived}}
      - name: is_same_number
        description: '{{ doc("is_same_number") }}'
        config: {meta: {kind: derived}}
      - name: is_same_spelling
        description: '{{ doc("is_same_spelling") }}'
        config: {meta: {kind: derived}}
      - name: is_same_door
        description: '{{ doc("is_same_door") }}'
        config: {meta: {kind: derived}}
      - name: is_name_unique
        description: '{{ doc("is_name_unique") }}'
        config: {meta: {kind: derived}}
      - name: is_address_unique
        description: '{{ doc("is_address_unique") }}'
        config: {meta: {kind: derived}}
      - name: name_similarity
        description: '{{ doc("name_similarity") }}'
        config: {meta: {kind: derived}}
      - name: marks_differ
        description: '{{ doc("marks_differ") }}'
        config: {meta: {kind: derived}}
      - name: name_evidence
        description: '{{ doc("name_evidence") }}'
        config: {meta: {kind: derived}}
      - name: address_evidence
        description: '{{ doc("address_evidence") }}'
        config: {meta: {kind: derived}}
      - name: location_evidence
        description: '{{ doc("location_evidence") }}'
        config: {meta: {kind: derived}}
      - name: distance_m
        description: '{{ doc("distance_m") }}'
        config: {meta: {kind: derived}}
      - name: size
        description: '{{ doc("size") }}'
        config: {meta: {kind: derived}}
      - name: previous_size
        description: '{{ doc("previous_size") }}'
        config: {meta: {kind: derived}}
