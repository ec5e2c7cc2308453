models:
  - name: dim_source_files
    description: >-
      The manifest: one row per stored version of an original. Replaced versions stay.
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
      - name: member
        description: '{{ doc("member") }}'
        config: {meta: {kind: observed}}
      - name: url
        description: '{{ doc("url") }}'
        config: {meta: {kind: observed}}
      - name: licence
        description: '{{ doc("licence") }}'
        config: {meta: {kind: observed}}
      - name: retrieved_at
        description: '{{ doc("retrieved_at") }}'
        config: {meta: {kind: observed}}
      - name: generated_at
        description: '{{ doc("generated_at") }}'
        config: {meta: {kind: observed}}
      - name: sha256
        description: '{{ doc("sha256") }}'
        config: {meta: {kind: observed}}
      - name: member_sha256
        description: '{{ doc("member_sha256") }}'
        config: {meta: {kind: observed}}
      - name: etag
        description: '{{ doc("etag") }}'
        config: {meta: {kind: observed}}
      - name: size_bytes
        description: '{{ doc("size_bytes") }}'
        config: {meta: {kind: observed}}
      - name: path
        description: '{{ doc("path") }}'
        config: {meta: {kind: observed}}
      - name: is_current
        description: '{{ doc("is_current") }}'
        config: {meta: {kind: derived}}
      - name: replaces_sha256
        description: '{{ doc("replaces_sha256") }}'
        config: {meta: {kind: observed}}
