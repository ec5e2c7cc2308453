models:
  - name: int_election_days
    description: The runoff day of each loaded year, from the files, the calendar or else the law.
    columns:
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: runoff_date
        description: '{{ doc("runoff_date") }}'
        config: {meta: {kind: derived}}
