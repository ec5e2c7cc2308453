models:
  - name: fct_unanimous_sections
    description: >-
      Each ballot box where one finalist got every valid vote of the runoff, abroad too. The first
      round is null where no section had the same number then. Key: race_id, state,
      municipality_id_tse, zone, section.
    data_tests:
      - unique_key:
          name: fct_unanimous_sections_key
          arguments:
            columns: [race_id, state, municipality_id_tse, zone, section]
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: observed}}
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: state
        description: '{{ doc("state") }}'
        config: {meta: {kind: observed}}
      - name: municipality_id_tse
        description: '{{ doc("municipality_id_tse") }}'
        config: {meta: {kind: observed}}
      - name: municipality_id_ibge
        description: '{{ doc("municipality_id_ibge") }}'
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
      - name: candidate_number
        description: The finalist's ballot number.
        config: {meta: {kind: observed}}
      - name: votes
        description: The finalist's runoff votes.
        config: {meta: {kind: observed}}
      - name: own_votes_round1
        description: The same finalist's first-round votes.
        config: {meta: {kind: observed}}
      - name: rival_votes_round1
        description: The other finalist's first-round votes.
        config: {meta: {kind: observed}}
      - name: other_votes_round1
        description: The eliminated candidates' first-round votes.
        config: {meta: {kind: observed}}
