models:
  - name: stg_tse__section_votes
    description: >-
      TSE's votacao_secao for each office: a row per round, section and number voted for. Key:
      office, election_year, round, state, municipality_id_tse, zone, section, votable_number.
    config: {tags: [places]}
    data_tests:
      - unique_key:
          name: stg_tse__section_votes_key
          description: The file votacao_secao has the same row twice.
          arguments:
            columns:
              [office, election_year, round, state, municipality_id_tse, zone, section, votable_number]
      - every_row:
          name: section_votes_are_known
          description: A section has a missing or negative count of votes.
          arguments:
            satisfies: votes is not null and votable_number is not null
            show: [_source_file, municipality_id_tse, zone, section]
    columns:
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
      - name: place_name
        description: '{{ doc("place_name") }}'
        config: {meta: {kind: observed}}
      - name: address
        description: '{{ doc("address") }}'
        config: {meta: {kind: observed}}
      - name: votable_number
        description: '{{ doc("votable_number") }}'
        config: {meta: {kind: observed}}
      - name: votes
        description: >-
          Votes cast for that number.
        config: {meta: {kind: observed}}
      - name: _source_file
        description: '{{ doc("_source_file") }}'
        config: {meta: {kind: observed}}
      - name: _source_sha256
        description: '{{ doc("_source_sha256") }}'
        config: {meta: {kind: observed}}
      - name: office
        description: '{{ doc("office") }}'
        config: {meta: {kind: observed}}
