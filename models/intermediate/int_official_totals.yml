models:
  - name: int_official_totals
    description: Each official national total beside the warehouse's sum.
    data_tests:
      - every_row:
          name: official_totals_match
          description: The files by zone (munzona) sum to something far from the official total.
          arguments:
            satisfies: not is_gross
            show: [race_id, round, measure, observed, expected]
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
      - name: includes_abroad
        description: '{{ doc("includes_abroad") }}'
        config: {meta: {kind: observed}}
      - name: measure
        description: '{{ doc("measure") }}'
        config: {meta: {kind: observed}}
      - name: expected
        description: '{{ doc("expected") }}'
        config: {meta: {kind: derived}}
      - name: is_comparable
        description: True when everything that the official total covers is loaded.
        config: {meta: {kind: derived}}
      - name: observed
        description: '{{ doc("observed") }}'
        config: {meta: {kind: derived}}
      - name: residual
        description: '{{ doc("residual") }}'
        config: {meta: {kind: derived}}
      - name: is_gross
        description: '{{ doc("is_gross") }}'
        config: {meta: {kind: derived}}
