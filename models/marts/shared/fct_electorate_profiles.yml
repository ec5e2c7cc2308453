models:
  - name: fct_electorate_profiles
    description: >-
      Who is on the register in each municipality. Each share is of those whose trait is recorded;
      schooling is as last declared. Key: election_year, state, municipality_id_tse.
    data_tests:
      - unique_key:
          name: fct_electorate_profiles_key
          arguments:
            columns: [election_year, state, municipality_id_tse]
    columns:
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: state
        description: '{{ doc("state") }}'
        config: {meta: {kind: observed}}
      - name: municipality_id_tse
        description: '{{ doc("municipality_id_tse") }}'
        config: {meta: {kind: observed}}
      - name: registered_electors
        description: Electors on the register, before temporary transfers.
        config: {meta: {kind: observed}}
      - name: female_electors_pct
        description: Women, as a percentage of electors.
        config: {meta: {kind: derived}}
      - name: electors_under_25_pct
        description: Electors under 25, as a percentage.
        config: {meta: {kind: derived}}
      - name: electors_60_plus_pct
        description: Electors aged 60 or more, as a percentage.
        config: {meta: {kind: derived}}
      - name: illiterate_electors_pct
        description: Electors who declared themselves illiterate, as a percentage.
        config: {meta: {kind: derived}}
      - name: secondary_educated_electors_pct
        description: Electors who declared complete secondary schooling or more, as a percentage.
        config: {meta: {kind: derived}}
      - name: biometric_pct
        description: '{{ doc("biometric_pct") }}'
        config: {meta: {kind: derived}}
      - name: _source_file
        description: '{{ doc("_source_file") }}'
        config: {meta: {kind: observed}}
