models:
  - name: int_unsupported_races
    description: Races before the first supported year that would fail a check, and are left out.
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: listed_units
        description: '{{ doc("listed_units") }}'
        config: {meta: {kind: derived}}
      - name: checked_units
        description: '{{ doc("checked_units") }}'
        config: {meta: {kind: derived}}
