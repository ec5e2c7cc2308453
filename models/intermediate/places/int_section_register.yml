models:
  - name: int_section_register
    description: >-
      The register that applies to each round. Key: election_year, round, municipality_id_tse, zone,
      section.
    config: {tags: [places]}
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
      - name: state_electorate
        description: '{{ doc("state_electorate") }}'
        config: {meta: {kind: observed}}
