models:
  - name: dim_races
    description: >-
      Every loaded race, of any office. Key: race_id.
    data_tests:
      - unique_key:
          name: dim_races_key
          arguments:
            columns: [race_id]
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: office
        description: '{{ doc("office") }}'
        config: {meta: {kind: observed}}
      - name: area
        description: '{{ doc("area") }}'
        config: {meta: {kind: observed}}
      - name: has_runoff
        description: '{{ doc("has_runoff") }}'
        config: {meta: {kind: derived}}
      - name: previous_race_id
        description: >-
          The race for the same office and area four years before; null if it is not loaded.
        config: {meta: {kind: derived}}
      - name: first_round_date
        description: '{{ doc("first_round_date") }}'
        config: {meta: {kind: observed}}
      - name: runoff_date
        description: '{{ doc("runoff_date") }}'
        config: {meta: {kind: observed}}
      - name: is_complete
        description: '{{ doc("is_complete") }}'
        config: {meta: {kind: derived}}
      - name: is_national
        description: '{{ doc("is_national") }}'
        config: {meta: {kind: derived}}
      - name: has_abroad
        description: '{{ doc("has_abroad") }}'
        config: {meta: {kind: derived}}
