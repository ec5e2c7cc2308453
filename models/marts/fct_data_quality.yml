models:
  - name: fct_data_quality
    description: >-
      One row per check, residual, exclusion, gap in coverage and replaced file. Columns that do
      not apply to an entry are null.
    config: {meta: {office_column: office}}
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: category
        description: '{{ doc("category") }}'
        config: {meta: {kind: derived}}
      - name: check_name
        description: '{{ doc("check_name") }}'
        config: {meta: {kind: derived}}
      - name: status
        description: '{{ doc("status") }}'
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
      - name: zone
        description: '{{ doc("zone") }}'
        config: {meta: {kind: observed}}
      - name: observed
        description: '{{ doc("observed") }}'
        config: {meta: {kind: derived}}
      - name: expected
        description: '{{ doc("expected") }}'
        config: {meta: {kind: derived}}
      - name: residual
        description: '{{ doc("residual") }}'
        config: {meta: {kind: derived}}
      - name: detail
        description: '{{ doc("detail") }}'
        config: {meta: {kind: derived}}
      - name: detail_code
        description: '{{ doc("detail_code") }}'
        config: {meta: {kind: derived}}
      - name: detail_value
        description: '{{ doc("detail_value") }}'
        config: {meta: {kind: derived}}
      - name: listed_units
        description: '{{ doc("listed_units") }}'
        config: {meta: {kind: derived}}
      - name: checked_units
        description: '{{ doc("checked_units") }}'
        config: {meta: {kind: derived}}
      - name: office
        description: '{{ doc("office") }}'
        config: {meta: {kind: observed}}
