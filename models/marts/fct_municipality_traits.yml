models:
  - name: fct_municipality_traits
    description: >-
      What was known of a municipality before a runoff, for finding comparable ones: first rounds,
      the register, and covariates published before the election. An unknown trait has no row.
      Key: race_id, state, municipality_id_tse, name.
    data_tests:
      - unique_key:
          name: fct_municipality_traits_key
          arguments:
            columns: [race_id, state, municipality_id_tse, name]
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
      - name: name
        description: >-
          The trait or covariate. finalists_margin_pct is finalist a's first-round lead over
          finalist b, in percent of valid votes; previous_ traits are of the election before.
        config: {meta: {kind: derived}}
      - name: value
        description: Its value.
        config: {meta: {kind: derived}}
