models:
  - name: dim_states
    description: >-
      The states, the Federal District and the special areas. Key: state.
    data_tests:
      - unique_key:
          name: dim_states_key
          arguments:
            columns: [state]
    columns:
      - name: state
        description: '{{ doc("state") }}'
        config: {meta: {kind: observed}}
      - name: state_name
        description: '{{ doc("state_name") }}'
        config: {meta: {kind: observed}}
      - name: region
        description: '{{ doc("region") }}'
        config: {meta: {kind: observed}}
      - name: is_special_area
        description: '{{ doc("is_special_area") }}'
        config: {meta: {kind: derived}}
