seeds:
  - name: new_municipalities
    description: >-
      Municipalities that first voted in a general election after 2010, going by TSE's results.
    columns:
      - name: municipality_id_tse
        description: '{{ doc("municipality_id_tse") }}'
        config: {meta: {kind: observed}}
      - name: municipality_name
        description: '{{ doc("municipality_name") }}'
        config: {meta: {kind: observed}}
      - name: first_election_year
        description: The first general election in which it had results of its own.
        config: {meta: {kind: observed}}
