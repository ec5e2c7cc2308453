models:
  - name: dim_municipalities
    description: >-
      Municipalities and cities abroad, from the code table and the results. Key: state,
      municipality_id_tse.
    data_tests:
      - unique_key:
          name: dim_municipalities_key
          arguments:
            columns: [state, municipality_id_tse]
    columns:
      - name: state
        description: '{{ doc("state") }}'
        config: {meta: {kind: observed}}
      - name: municipality_id_tse
        description: '{{ doc("municipality_id_tse") }}'
        config: {meta: {kind: observed}}
      - name: municipality_id_ibge
        description: '{{ doc("municipality_id_ibge") }}'
        config: {meta: {kind: observed}}
      - name: municipality_name
        description: '{{ doc("municipality_name") }}'
        config: {meta: {kind: observed}}
      - name: is_special_area
        description: '{{ doc("is_special_area") }}'
        config: {meta: {kind: derived}}
