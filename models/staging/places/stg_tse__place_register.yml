models:
  - name: stg_tse__place_register
    description: >-
      TSE's eleitorado_local_votacao: a row per round and section, aggregated ones included. Key:
      election_year, round, municipality_id_tse, zone, section.
    config: {tags: [places]}
    data_tests:
      - unique_key:
          name: stg_tse__place_register_key
          description: The file eleitorado_local_votacao has the same row twice.
          arguments:
            columns: [election_year, round, municipality_id_tse, zone, section]
    columns:
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: round
        description: '{{ doc("round") }}'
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
      - name: principal_section
        description: '{{ doc("principal_section") }}'
        config: {meta: {kind: observed}}
      - name: place_number
        description: '{{ doc("place_number") }}'
        config: {meta: {kind: observed}}
      - name: place_name
        description: '{{ doc("place_name") }}'
        config: {meta: {kind: observed}}
      - name: place_type
        description: '{{ doc("place_type") }}'
        config: {meta: {kind: observed}}
      - name: address
        description: '{{ doc("address") }}'
        config: {meta: {kind: observed}}
      - name: neighbourhood
        description: '{{ doc("neighbourhood") }}'
        config: {meta: {kind: observed}}
      - name: postcode
        description: '{{ doc("postcode") }}'
        config: {meta: {kind: observed}}
      - name: latitude
        description: '{{ doc("latitude") }}'
        config: {meta: {kind: observed}}
      - name: longitude
        description: '{{ doc("longitude") }}'
        config: {meta: {kind: observed}}
      - name: registered_electors
        description: '{{ doc("registered_electors") }}'
        config: {meta: {kind: observed}}
      - name: electorate
        description: '{{ doc("electorate") }}'
        config: {meta: {kind: observed}}
      - name: _source_file
        description: '{{ doc("_source_file") }}'
        config: {meta: {kind: observed}}
      - name: _source_sha256
        description: '{{ doc("_source_sha256") }}'
        config: {meta: {kind: observed}}
      - name: state_electorate
        description: '{{ doc("state_electorate") }}'
        config: {meta: {kind: observed}}
