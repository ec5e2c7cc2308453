models:
  - name: int_quality_municipality_gaps
    description: What each municipality lacks, for fct_data_quality.
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: check_name
        description: '{{ doc("check_name") }}'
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
      - name: detail
        description: '{{ doc("detail") }}'
        config: {meta: {kind: derived}}
      - name: observed
        description: '{{ doc("observed") }}'
        config: {meta: {kind: derived}}
      - name: expected
        description: '{{ doc("expected") }}'
        config: {meta: {kind: derived}}
      - name: category
        description: '{{ doc("category") }}'
        config: {meta: {kind: derived}}
      - name: status
        description: '{{ doc("status") }}'
        config: {meta: {kind: derived}}
      - name: detail_value
        description: '{{ doc("detail_value") }}'
        config: {meta: {kind: derived}}
