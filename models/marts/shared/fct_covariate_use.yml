models:
  - name: fct_covariate_use
    description: >-
      Whether each covariate informs each election, and if not, why. Key: election_year, name,
      is_retrospective.
    data_tests:
      - unique_key:
          name: fct_covariate_use_key
          arguments:
            columns: [election_year, name, is_retrospective]
    columns:
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: name
        description: '{{ doc("name") }}'
        config: {meta: {kind: observed}}
      - name: is_retrospective
        description: '{{ doc("is_retrospective") }}'
        config: {meta: {kind: derived}}
      - name: is_used
        description: Whether a municipality with results has a usable value.
        config: {meta: {kind: derived}}
      - name: reason
        description: >-
          Why it is not used: published_after_runoff, describes_another_election or
          no_loaded_municipality. Null if it is used.
        config: {meta: {kind: derived}}
      - name: municipalities
        description: Municipalities with results that have a usable value.
        config: {meta: {kind: derived}}
