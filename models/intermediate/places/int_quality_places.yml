models:
  - name: int_quality_places
    description: >-
      Checks, differences and exclusions of the section files, for fct_data_quality.
    config: {tags: [places]}
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: category
        description: '{{ doc("category") }}'
        config: {meta: {kind: derived}}
      - name: check_name
        description: >-
          `sections_sum_to_municipality`, `sections_` and a status of fct_place_reconciliation,
          `places_` and an exclusion reason, `sections_without_electorate`,
          `sections_without_place`, `section_votes_differ_from_turnout` or
          `link_decision_unmatched`.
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
      - name: state
        description: '{{ doc("state") }}'
        config: {meta: {kind: observed}}
      - name: municipality_id_tse
        description: '{{ doc("municipality_id_tse") }}'
        config: {meta: {kind: observed}}
      - name: zone
        description: '{{ doc("zone") }}'
        config: {meta: {kind: observed}}
      - name: listed_units
        description: '{{ doc("listed_units") }}'
        config: {meta: {kind: derived}}
      - name: checked_units
        description: '{{ doc("checked_units") }}'
        config: {meta: {kind: derived}}
      - name: detail_value
        description: '{{ doc("detail_value") }}'
        config: {meta: {kind: derived}}
