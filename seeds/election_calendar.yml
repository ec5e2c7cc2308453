seeds:
  - name: election_calendar
    description: >-
      Election days and governors' runoffs. The runoffs of 2010 to 2022 are those in TSE's
      results; the other years' are unchecked. Loaded results come first, and a missing election
      still loads.
    columns:
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: first_round_date
        description: '{{ doc("first_round_date") }}'
        config: {meta: {kind: observed}}
      - name: runoff_date
        description: '{{ doc("runoff_date") }}'
        config: {meta: {kind: observed}}
      - name: governor_runoff_states
        description: States with a runoff for governor.
        config: {meta: {kind: observed}}
