models:
  - name: int_first_round_outcomes
    description: Each race whose first round is loaded for its whole area.
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: needs_runoff
        description: Whether nobody had more than half of the valid votes.
        config: {meta: {kind: derived}}
