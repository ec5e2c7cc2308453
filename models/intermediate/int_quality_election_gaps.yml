models:
  - name: int_quality_election_gaps
    description: What each election lacks, for fct_data_quality.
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
      - name: observed
        description: '{{ doc("observed") }}'
        config: {meta: {kind: derived}}
      - name: detail
        description: '{{ doc("detail") }}'
        config: {meta: {kind: derived}}
      - name: category
        description: '{{ doc("category") }}'
        config: {meta: {kind: derived}}
      - name: status
        description: '{{ doc("status") }}'
        config: {meta: {kind: derived}}
      - name: office
        description: '{{ doc("office") }}'
        config: {meta: {kind: observed}}
      - name: detail_value
        description: '{{ doc("detail_value") }}'
        config: {meta: {kind: derived}}
      - name: state
        description: '{{ doc("state") }}'
        config: {meta: {kind: observed}}
