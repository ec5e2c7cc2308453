models:
  - name: int_zone_identities
    description: Each accounting identity, evaluated on each zone row.
    data_tests:
      - every_row:
          name: electorate_identity_holds
          description: >-
            The electorate is far from turnout plus abstentions and electors of uninstalled
            sections.
          arguments:
            satisfies: check_name != 'electorate_identity' or not is_gross
            show: [_source_file, election_year, round, state, municipality_id_tse, zone, observed, expected]
      - every_row:
          name: turnout_identity_holds
          description: Turnout is far from the sum of the kinds of vote.
          arguments:
            satisfies: check_name != 'turnout_identity' or not is_gross
            show: [_source_file, election_year, round, state, municipality_id_tse, zone, observed, expected]
      - every_row:
          name: candidate_identity_holds
          description: >-
            Valid votes are far from the sum of the candidates' votes in
            votacao_candidato_munzona.
          arguments:
            satisfies: check_name != 'candidate_identity' or not is_gross
            show: [_source_file, election_year, round, state, municipality_id_tse, zone, observed, expected]
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: check_name
        description: '{{ doc("check_name") }}'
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
      - name: observed
        description: '{{ doc("observed") }}'
        config: {meta: {kind: derived}}
      - name: residual
        description: '{{ doc("residual") }}'
        config: {meta: {kind: derived}}
      - name: expected
        description: '{{ doc("expected") }}'
        config: {meta: {kind: derived}}
      - name: is_gross
        description: '{{ doc("is_gross") }}'
        config: {meta: {kind: derived}}
      - name: _source_file
        description: '{{ doc("_source_file") }}'
        config: {meta: {kind: observed}}
