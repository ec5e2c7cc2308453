models:
  - name: int_round_coverage
    description: >-
      What is loaded for each round of each election. Key: race_id, round.
    data_tests:
      - unique_key:
          name: int_round_coverage_key
          arguments:
            columns: [race_id, round]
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
      - name: election_date
        description: '{{ doc("election_date") }}'
        config: {meta: {kind: observed}}
      - name: has_turnout
        description: True when turnout is loaded for the round.
        config: {meta: {kind: derived}}
      - name: has_votes
        description: True when votes by candidate are loaded for the round.
        config: {meta: {kind: derived}}
      - name: municipalities
        description: Municipalities with results.
        config: {meta: {kind: derived}}
      - name: is_national
        description: '{{ doc("is_national") }}'
        config: {meta: {kind: derived}}
      - name: has_abroad
        description: '{{ doc("has_abroad") }}'
        config: {meta: {kind: derived}}
      - name: covers_area
        description: >-
          Whether every state is loaded, for the President, or every municipality, for a governor.
        config: {meta: {kind: derived}}
      - name: office
        description: '{{ doc("office") }}'
        config: {meta: {kind: observed}}
      - name: area
        description: '{{ doc("area") }}'
        config: {meta: {kind: observed}}
