models:
  - name: fct_place_coverage
    description: >-
      First-round places, electors and voters by link class and reason for exclusion. Key:
      race_id, municipality_id_tse, link_class, link_rule, exclusion_reason.
    config: {tags: [places]}
    data_tests:
      - unique_key:
          name: fct_place_coverage_key
          arguments:
            columns: [race_id, municipality_id_tse, link_class, link_rule, exclusion_reason]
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
      - name: link_class
        description: '{{ doc("link_class") }}'
        config: {meta: {kind: derived}}
      - name: link_rule
        description: '{{ doc("link_rule") }}'
        config: {meta: {kind: derived}}
      - name: exclusion_reason
        description: '{{ doc("exclusion_reason") }}'
        config: {meta: {kind: derived}}
      - name: places
        description: '{{ doc("places") }}'
        config: {meta: {kind: derived}}
      - name: electorate
        description: '{{ doc("electorate") }}'
        config: {meta: {kind: observed}}
      - name: turnout
        description: '{{ doc("turnout") }}'
        config: {meta: {kind: observed}}
