models:
  - name: fct_election_covariates
    description: >-
      For each election, the usable value of each covariate that is nearest in time. A value that
      describes one election serves that one alone. Key: election_year, municipality_id_ibge,
      name, is_retrospective.
    data_tests:
      - unique_key:
          name: fct_election_covariates_key
          arguments:
            columns: [election_year, municipality_id_ibge, name, is_retrospective]
    columns:
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: municipality_id_ibge
        description: '{{ doc("municipality_id_ibge") }}'
        config: {meta: {kind: observed}}
      - name: name
        description: '{{ doc("name") }}'
        config: {meta: {kind: observed}}
      - name: value
        description: '{{ doc("value") }}'
        config: {meta: {kind: observed}}
      - name: reference_year
        description: '{{ doc("reference_year") }}'
        config: {meta: {kind: observed}}
      - name: published_on
        description: '{{ doc("published_on") }}'
        config: {meta: {kind: observed}}
      - name: is_retrospective
        description: '{{ doc("is_retrospective") }}'
        config: {meta: {kind: derived}}
