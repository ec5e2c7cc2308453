models:
  - name: stg_user__events
    description: A row per line of users' event files.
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
        description: The event's size; 1 where none is given.
        config: {meta: {kind: observed}}
      - name: _source_file
        description: '{{ doc("_source_file") }}'
        config: {meta: {kind: observed}}
      - name: evidence
        description: The source that the user gives, if any.
        config: {meta: {kind: observed}}
