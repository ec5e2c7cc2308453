version: 2

sources:
  - name: results
    schema: results
    tables:
      - name: live_counts
        description: >-
          The counts that each update of a watched night gave the model: a row for every state,
          and one for each municipality or zone that changed. A row stands until a later one for
          the same unit. The levels overlap, so never sum across them.
        columns:
          - name: night
            description: The race's name, as in the workspace's nights folder.
            config: {meta: {kind: observed}}
          - name: collected_at
            description: The update that took the row, in Brasília time.
            config: {meta: {kind: observed}}
          - name: state
            description: The state's two letters; ZZ is abroad.
            config: {meta: {kind: observed}}
          - name: municipality_id_tse
            description: TSE's code of the municipality; null in a state's row.
            config: {meta: {kind: observed}}
          - name: zone
            description: The electoral zone; null in a state's or municipality's row.
            config: {meta: {kind: observed}}
          - name: generated_at
            description: >-
              When TSE made the first file with this count; null for a zero from a progress file.
            config: {meta: {kind: observed}}
          - name: sections_total
            description: Sections in the unit.
            config: {meta: {kind: observed}}
          - name: sections_counted
            description: Sections totalised so far.
            config: {meta: {kind: observed}}
          - name: electorate_total
            description: Electors in the unit.
            config: {meta: {kind: observed}}
          - name: electorate_counted
            description: Electors in the totalised sections.
            config: {meta: {kind: observed}}
          - name: first_votes
            description: Votes counted for the finalist with the lower ballot number.
            config: {meta: {kind: observed}}
          - name: second_votes
            description: Votes counted for the other finalist.
            config: {meta: {kind: observed}}
          - name: run_id
            description: The run that wrote the row; see results.runs.
            config: {meta: {kind: observed}}
          - name: valid_votes
            description: In a first round, the valid votes for all candidates.
            config: {meta: {kind: observed}}
