models:
  - name: int_link_decisions
    description: >-
      The users' decisions that stand. An id is null if that place is not loaded. Key:
      election_year, round, municipality_id_tse, zone, place_number, previous_zone,
      previous_place_number.
    config: {tags: [places]}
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
      - name: municipality_id_tse
        description: '{{ doc("municipality_id_tse") }}'
        config: {meta: {kind: observed}}
      - name: zone
        description: '{{ doc("zone") }}'
        config: {meta: {kind: observed}}
      - name: place_number
        description: '{{ doc("place_number") }}'
        config: {meta: {kind: observed}}
      - name: previous_zone
        description: '{{ doc("previous_zone") }}'
        config: {meta: {kind: derived}}
      - name: previous_place_number
        description: '{{ doc("previous_place_number") }}'
        config: {meta: {kind: derived}}
      - name: place_id
        description: '{{ doc("place_id") }}'
        config: {meta: {kind: derived}}
      - name: previous_place_id
        description: '{{ doc("previous_place_id") }}'
        config: {meta: {kind: derived}}
      - name: decision
        description: '{{ doc("decision") }}'
        config: {meta: {kind: observed}}
      - name: note
        description: '{{ doc("note") }}'
        config: {meta: {kind: observed}}
      - name: _source_file
        description: '{{ doc("_source_file") }}'
        config: {meta: {kind: observed}}
      - name: decided_on
        description: '{{ doc("decided_on") }}'
        config: {meta: {kind: observed}}
