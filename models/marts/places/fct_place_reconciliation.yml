models:
  - name: fct_place_reconciliation
    description: >-
      Sections summed to each municipality and set against its published totals. Key: race_id,
      round, state, municipality_id_tse.
    config: {tags: [places]}
    data_tests:
      - unique_key:
          name: fct_place_reconciliation_key
          arguments:
            columns: [race_id, round, state, municipality_id_tse]
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: round
        description: '{{ doc("round") }}'
        config: {meta: {kind: observed}}
      - name: state
        description: '{{ doc("state") }}'
        config: {meta: {kind: observed}}
      - name: municipality_id_tse
        description: '{{ doc("municipality_id_tse") }}'
        config: {meta: {kind: observed}}
      - name: sections_turnout
        description: '{{ doc("sections_turnout") }}'
        config: {meta: {kind: derived}}
      - name: municipal_turnout
        description: '{{ doc("municipal_turnout") }}'
        config: {meta: {kind: observed}}
      - name: technical_null_votes
        description: '{{ doc("technical_null_votes") }}'
        config: {meta: {kind: observed}}
      - name: electorate_difference
        description: '{{ doc("electorate_difference") }}'
        config: {meta: {kind: derived}}
      - name: turnout_difference
        description: '{{ doc("turnout_difference") }}'
        config: {meta: {kind: derived}}
      - name: valid_votes_difference
        description: '{{ doc("valid_votes_difference") }}'
        config: {meta: {kind: derived}}
      - name: blank_votes_difference
        description: '{{ doc("blank_votes_difference") }}'
        config: {meta: {kind: derived}}
      - name: null_votes_difference
        description: '{{ doc("null_votes_difference") }}'
        config: {meta: {kind: derived}}
      - name: finalist_a_votes_difference
        description: '{{ doc("finalist_a_votes_difference") }}'
        config: {meta: {kind: derived}}
      - name: finalist_b_votes_difference
        description: '{{ doc("finalist_b_votes_difference") }}'
        config: {meta: {kind: derived}}
      - name: largest_difference
        description: '{{ doc("largest_difference") }}'
        config: {meta: {kind: derived}}
      - name: status
        description: >-
          `equal`, `technical_nulls`, `small_difference`, `gross_difference`, `no_sections` or
          `no_municipal_total`.
        config: {meta: {kind: derived}}
