models:
  - name: int_zone_turnout
    description: >-
      Electorate and turnout by race and zone. Key: race_id, round, state,
      municipality_id_tse, zone, is_transit.
    data_tests:
      - unique_key:
          name: int_zone_turnout_key
          description: The same zone is twice in the turnout file.
          arguments:
            columns: [race_id, election_year, round, state, municipality_id_tse, zone, is_transit]
            has_source_file: true
      - every_row:
          name: turnout_rows_are_whole
          description: A row lacks a key or a count.
          arguments:
            satisfies: >-
              round in (1, 2) and uninstalled_electors >= 0 and election_year + municipality_id_tse
              + zone + electorate + turnout + abstentions + valid_votes + blank_votes + null_votes >= 0
            show: [_source_file, election_year, round, state, municipality_id_tse, zone, electorate, turnout, abstentions, valid_votes, blank_votes, null_votes]
      - has_match:
          name: turnout_states_are_known
          description: A row names a state that does not exist.
          arguments:
            to: ref('states')
            using: [state]
            show: [_source_file, state]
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
      - name: election_date
        description: '{{ doc("election_date") }}'
        config: {meta: {kind: observed}}
      - name: state
        description: '{{ doc("state") }}'
        config: {meta: {kind: observed}}
      - name: municipality_id_tse
        description: '{{ doc("municipality_id_tse") }}'
        config: {meta: {kind: observed}}
      - name: municipality_name
        description: '{{ doc("municipality_name") }}'
        config: {meta: {kind: observed}}
      - name: zone
        description: '{{ doc("zone") }}'
        config: {meta: {kind: observed}}
      - name: is_transit
        description: '{{ doc("is_transit") }}'
        config: {meta: {kind: observed}}
      - name: electorate
        description: '{{ doc("electorate") }}'
        config: {meta: {kind: observed}}
      - name: turnout
        description: '{{ doc("turnout") }}'
        config: {meta: {kind: observed}}
      - name: abstentions
        description: '{{ doc("abstentions") }}'
        config: {meta: {kind: observed}}
      - name: valid_votes
        description: '{{ doc("valid_votes") }}'
        config: {meta: {kind: observed}}
      - name: blank_votes
        description: '{{ doc("blank_votes") }}'
        config: {meta: {kind: observed}}
      - name: technical_null_votes
        description: '{{ doc("technical_null_votes") }}'
        config: {meta: {kind: observed}}
      - name: null_votes
        description: '{{ doc("null_votes") }}'
        config: {meta: {kind: observed}}
      - name: uninstalled_electors
        description: '{{ doc("uninstalled_electors") }}'
        config: {meta: {kind: observed}}
      - name: sub_judice_votes
        description: '{{ doc("sub_judice_votes") }}'
        config: {meta: {kind: observed}}
      - name: annulled_votes
        description: '{{ doc("annulled_votes") }}'
        config: {meta: {kind: observed}}
      - name: separate_votes
        description: '{{ doc("separate_votes") }}'
        config: {meta: {kind: observed}}
      - name: sections
        description: '{{ doc("sections") }}'
        config: {meta: {kind: observed}}
      - name: aggregated_sections
        description: '{{ doc("aggregated_sections") }}'
        config: {meta: {kind: observed}}
      - name: uninstalled_sections
        description: '{{ doc("uninstalled_sections") }}'
        config: {meta: {kind: observed}}
      - name: _source_file
        description: '{{ doc("_source_file") }}'
        config: {meta: {kind: observed}}
      - name: _source_sha256
        description: '{{ doc("_source_sha256") }}'
        config: {meta: {kind: observed}}
      - name: inferred_null_votes
        description: '{{ doc("inferred_null_votes") }}'
        config: {meta: {kind: derived}}
