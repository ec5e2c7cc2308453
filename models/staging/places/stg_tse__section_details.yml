models:
  - name: stg_tse__section_details
    description: >-
      TSE's detalhe_votacao_secao for each office: a row per round and section with a machine. Key:
      office, election_year, round, state, municipality_id_tse, zone, section.
    config: {tags: [places]}
    data_tests:
      - unique_key:
          name: stg_tse__section_details_key
          description: The file detalhe_votacao_secao has the same row twice.
          arguments:
            columns: [office, election_year, round, state, municipality_id_tse, zone, section]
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
      - name: electorate
        description: '{{ doc("electorate") }}'
        config: {meta: {kind: observed}}
      - name: turnout
        description: '{{ doc("turnout") }}'
        config: {meta: {kind: observed}}
      - name: abstentions
        description: '{{ doc("abstentions") }}'
        config: {meta: {kind: observed}}
      - name: received_at
        description: '{{ doc("received_at") }}'
        config: {meta: {kind: observed}}
      - name: counted_at
        description: '{{ doc("counted_at") }}'
        config: {meta: {kind: observed}}
      - name: _source_file
        description: '{{ doc("_source_file") }}'
        config: {meta: {kind: observed}}
      - name: _source_sha256
        description: '{{ doc("_source_sha256") }}'
        config: {meta: {kind: observed}}
      - name: machine_model
        description: '{{ doc("machine_model") }}'
        config: {meta: {kind: observed}}
      - name: office
        description: '{{ doc("office") }}'
        config: {meta: {kind: observed}}
