models:
  - name: int_zone_votes
    description: >-
      Votes by race, zone and candidate. Key: race_id, round, state,
      municipality_id_tse, zone, is_transit, candidate_number.
    data_tests:
      - unique_key:
          name: int_zone_votes_key
          description: The same candidate and zone are twice in the vote file.
          arguments:
            columns: [race_id, election_year, round, state, municipality_id_tse, zone, is_transit, candidate_number]
            has_source_file: true
      - every_row:
          name: vote_rows_are_whole
          description: A row lacks a key or a count.
          arguments:
            satisfies: >-
              round in (1, 2) and state is not null
              and election_year + municipality_id_tse + zone + candidate_number + votes >= 0
            show: [_source_file, election_year, round, state, municipality_id_tse, zone, candidate_number, votes]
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
      - name: is_transit
        description: '{{ doc("is_transit") }}'
        config: {meta: {kind: observed}}
      - name: candidate_number
        description: '{{ doc("candidate_number") }}'
        config: {meta: {kind: observed}}
      - name: candidate_name
        description: '{{ doc("candidate_name") }}'
        config: {meta: {kind: observed}}
      - name: party
        description: '{{ doc("party") }}'
        config: {meta: {kind: observed}}
      - name: votes
        description: '{{ doc("votes") }}'
        config: {meta: {kind: observed}}
      - name: _source_file
        description: '{{ doc("_source_file") }}'
        config: {meta: {kind: observed}}
      - name: _source_sha256
        description: '{{ doc("_source_sha256") }}'
        config: {meta: {kind: observed}}
