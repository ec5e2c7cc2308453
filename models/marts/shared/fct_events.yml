models:
  - name: fct_events
    description: >-
      What else happened in a municipality on the runoff day of a loaded election. A municipality
      with no row had no known event. Key: election_year, municipality_id_ibge, name.
    data_tests:
      - unique_key:
          name: fct_events_key
          arguments:
            columns: [election_year, municipality_id_ibge, name]
    columns:
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: municipality_id_ibge
        description: '{{ doc("municipality_id_ibge") }}'
        config: {meta: {kind: observed}}
      - name: name
        description: What happened, in lower case. An election for mayor is a mayoral_ballot.
        config: {meta: {kind: observed}}
      - name: value
        description: The event's size; 1 where none is given, and never 0.
        config: {meta: {kind: observed}}
      - name: is_mayoral_ballot
        description: Whether a mayor was elected that day.
        config: {meta: {kind: derived}}
      - name: origin
        description: seed for apura's own list, tse for an official file, or user.
        config: {meta: {kind: observed}}
      - name: evidence
        description: '{{ doc("evidence") }}'
        config: {meta: {kind: observed}}
