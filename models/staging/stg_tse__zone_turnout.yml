models:
  - name: stg_tse__zone_turnout
    description: >-
      TSE's detalhe_votacao_munzona in one layout: a row per ballot, round, municipality, zone and
      transit flag.
    columns:
      - name: race_id
        description: The race; null for a row of another office or a supplementary election.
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
      - name: is_supplementary
        description: Whether it is a supplementary election, filed under the ordinary one before it.
        config: {meta: {kind: observed}}
      - name: office
        description: The office whose file the row is in.
        config: {meta: {kind: derived}}
      - name: is_for_mayor
        description: Whether the row is of an election for mayor.
        config: {meta: {kind: observed}}
      - name: inferred_null_votes
        description: '{{ doc("inferred_null_votes") }}'
        config: {meta: {kind: derived}}
