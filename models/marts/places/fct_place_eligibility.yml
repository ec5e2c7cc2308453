models:
  - name: fct_place_eligibility
    description: >-
      Each first-round place with its link class and whether it can be screened. Key: race_id,
      municipality_id_tse, zone, place_number.
    config: {tags: [places]}
    data_tests:
      - unique_key:
          name: fct_place_eligibility_key
          arguments:
            columns: [race_id, municipality_id_tse, zone, place_number]
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: election_year
        description: '{{ doc("election_year") }}'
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
      - name: link_class
        description: '{{ doc("link_class") }}'
        config: {meta: {kind: derived}}
      - name: link_rule
        description: '{{ doc("link_rule") }}'
        config: {meta: {kind: derived}}
      - name: exclusion_reason
        description: '{{ doc("exclusion_reason") }}'
        config: {meta: {kind: derived}}
      - name: electorate
        description: '{{ doc("electorate") }}'
        config: {meta: {kind: observed}}
      - name: turnout
        description: '{{ doc("turnout") }}'
        config: {meta: {kind: observed}}
