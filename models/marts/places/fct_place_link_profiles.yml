models:
  - name: fct_place_link_profiles
    description: >-
      The first round of linked and unlinked places side by side, to show whom the comparison with
      history leaves out. Key: race_id, state, is_linked.
    config: {tags: [places]}
    data_tests:
      - unique_key:
          name: fct_place_link_profiles_key
          arguments:
            columns: [race_id, state, is_linked]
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
      - name: is_linked
        description: '{{ doc("is_linked") }}'
        config: {meta: {kind: derived}}
      - name: places
        description: '{{ doc("places") }}'
        config: {meta: {kind: derived}}
      - name: median_turnout
        description: '{{ doc("median_turnout") }}'
        config: {meta: {kind: derived}}
      - name: abstention_pct
        description: '{{ doc("abstention_pct") }}'
        config: {meta: {kind: derived}}
      - name: finalist_a_pct
        description: '{{ doc("finalist_a_pct") }}'
        config: {meta: {kind: derived}}
      - name: finalist_b_pct
        description: '{{ doc("finalist_b_pct") }}'
        config: {meta: {kind: derived}}
      - name: other_candidates_pct
        description: '{{ doc("other_candidates_pct") }}'
        config: {meta: {kind: derived}}
      - name: blank_null_pct
        description: '{{ doc("blank_null_pct") }}'
        config: {meta: {kind: derived}}
      - name: with_coordinates_pct
        description: '{{ doc("with_coordinates_pct") }}'
        config: {meta: {kind: derived}}
