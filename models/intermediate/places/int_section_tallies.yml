models:
  - name: int_section_tallies
    description: >-
      Each section's votes by category. Key: race_id, round, state, municipality_id_tse, zone,
      section.
    config: {tags: [places]}
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: round
        description: '{{ doc("round") }}'
        config: {meta: {kind: observed}}
      - name: state
        description: '{{ doc("state") }}'
        config: {meta: {kind: observed}}
      - name: municipality_id_tse
        description: '{{ doc("municipality_id_tse") }}'
        config: {meta: {kind: observed}}
      - name: zone
        description: '{{ doc("zone") }}'
        config: {meta: {kind: observed}}
      - name: section
        description: '{{ doc("section") }}'
        config: {meta: {kind: observed}}
      - name: place_number
        description: '{{ doc("place_number") }}'
        config: {meta: {kind: observed}}
      - name: turnout
        description: '{{ doc("turnout") }}'
        config: {meta: {kind: observed}}
      - name: valid_votes
        description: '{{ doc("valid_votes") }}'
        config: {meta: {kind: observed}}
      - name: blank_votes
        description: '{{ doc("blank_votes") }}'
        config: {meta: {kind: observed}}
      - name: null_votes
        description: '{{ doc("null_votes") }}'
        config: {meta: {kind: observed}}
      - name: separate_votes
        description: '{{ doc("separate_votes") }}'
        config: {meta: {kind: observed}}
      - name: finalist_a_votes
        description: '{{ doc("finalist_a_votes") }}'
        config: {meta: {kind: observed}}
      - name: finalist_b_votes
        description: '{{ doc("finalist_b_votes") }}'
        config: {meta: {kind: observed}}
      - name: _source_sha256
        description: '{{ doc("_source_sha256") }}'
        config: {meta: {kind: observed}}
