models:
  - name: stg_apura__files_set_aside
    description: A row per file that the last fetch could not take.
    columns:
      - name: dataset
        description: '{{ doc("dataset") }}'
        config: {meta: {kind: observed}}
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: file_name
        description: '{{ doc("file_name") }}'
        config: {meta: {kind: observed}}
      - name: cause
        description: unreadable or not_downloaded.
        config: {meta: {kind: observed}}
      - name: has_earlier_version
        description: Whether an earlier version of the file stays in use.
        config: {meta: {kind: observed}}
