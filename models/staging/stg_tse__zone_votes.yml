models:
  - name: stg_tse__zone_votes
    description: >-
      TSE's votacao_candidato_munzona in one layout: a row per ballot, round, municipality, zone,
      transit flag and candidate.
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
      - name: office
        description: The office whose file the row is in.
        config: {meta: {kind: derived}}
