models:
  - name: dim_municipality_boundaries
    description: >-
      The boundary of each municipality that has one. Key: municipality_id_ibge.
    data_tests:
      - unique_key:
          name: dim_municipality_boundaries_key
          arguments:
            columns: [municipality_id_ibge]
    columns:
      - name: municipality_id_ibge
        description: '{{ doc("municipality_id_ibge") }}'
        config: {meta: {kind: observed}}
      - name: geometry_geojson
        description: '{{ doc("geometry_geojson") }}'
        config: {meta: {kind: observed}}
