models:
  - name: int_quality_exclusions
    description: The exclusions and replaced files of fct_data_quality.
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
      - name: listed_units
        description: '{{ doc("listed_units") }}'
        config: {meta: {kind: derived}}
      - name: checked_units
        description: '{{ doc("checked_units") }}'
        config: {meta: {kind: derived}}
