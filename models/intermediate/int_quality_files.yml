models:
  - name: int_quality_files
    description: Files that were replaced, or that a fetch set aside.
    columns:
      - name: category
        description: '{{ doc("category") }}'
        config: {meta: {kind: derived}}
      - name: status
        description: '{{ doc("status") }}'
        config: {meta: {kind: derived}}
      - name: check_name
        description: '{{ doc("check_name") }}'
        config: {meta: {kind: derived}}
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: detail
        description: '{{ doc("detail") }}'
        config: {meta: {kind: derived}}
      - name: detail_code
        description: '{{ doc("detail_code") }}'
        config: {meta: {kind: derived}}
      - name: detail_value
        description: '{{ doc("detail_value") }}'
        config: {meta: {kind: derived}}
      - name: office
        description: '{{ doc("office") }}'
        config: {meta: {kind: observed}}
