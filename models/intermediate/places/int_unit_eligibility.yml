models:
  - name: int_unit_eligibility
    description: >-
      Whether each unit can be screened. Key: race_id, municipality_id_tse, zone,
      place_number.
    config: {tags: [places]}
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
      - name: places
        description: '{{ doc("places") }}'
        config: {meta: {kind: derived}}
      - name: exclusion_reason
        description: '{{ doc("exclusion_reason") }}'
        config: {meta: {kind: derived}}
