models:
  - name: fct_covariates
    description: >-
      Every covariate value from IBGE, TSE's profiles and users' files. IBGE serves revised values
      under the first release's year. Key: municipality_id_ibge, name, reference_year,
      published_on.
    data_tests:
      - unique_key:
          name: fct_covariates_key
          description: A covariate has two different values.
          arguments:
            columns: [municipality_id_ibge, name, reference_year, published_on]
            has_source_file: true
    columns:
      - name: municipality_id_ibge
        description: '{{ doc("municipality_id_ibge") }}'
        config: {meta: {kind: observed}}
      - name: name
        description: '{{ doc("name") }}'
        config: {meta: {kind: observed}}
      - name: reference_year
        description: '{{ doc("reference_year") }}'
        config: {meta: {kind: observed}}
      - name: published_on
        description: '{{ doc("published_on") }}'
        config: {meta: {kind: observed}}
      - name: value
        description: '{{ doc("value") }}'
        config: {meta: {kind: observed}}
      - name: is_date_estimated
        description: '{{ doc("is_date_estimated") }}'
        config: {meta: {kind: derived}}
      - name: _source_file
        description: '{{ doc("_source_file") }}'
        config: {meta: {kind: observed}}
