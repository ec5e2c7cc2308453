models:
  - name: fct_place_rounds
    description: >-
      Sections summed to polling places. Electorate and abstentions are null where the files lack
      them. Key: race_id, round, municipality_id_tse, zone, place_number.
    config: {tags: [places]}
    data_tests:
      - unique_key:
          name: fct_place_rounds_key
          arguments:
            columns: [race_id, round, municipality_id_tse, zone, place_number]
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
      - name: municipality_id_ibge
        description: '{{ doc("municipality_id_ibge") }}'
        config: {meta: {kind: observed}}
      - name: zone
        description: '{{ doc("zone") }}'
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
      - name: valid_votes
        description: '{{ doc("valid_votes") }}'
        config: {meta: {kind: observed}}
      - name: blank_votes
        description: '{{ doc("blank_votes") }}'
        config: {meta: {kind: observed}}
      - name: null_votes
        description: >-
          Null votes. Technical nulls are among a place's valid votes, as TSE publishes them.
        config: {meta: {kind: observed}}
      - name: separate_votes
        description: '{{ doc("separate_votes") }}'
        config: {meta: {kind: observed}}
      - name: uninstalled_electors
        description: '{{ doc("uninstalled_electors") }}'
        config: {meta: {kind: observed}}
      - name: finalist_a_votes
        description: '{{ doc("finalist_a_votes") }}'
        config: {meta: {kind: observed}}
      - name: finalist_b_votes
        description: '{{ doc("finalist_b_votes") }}'
        config: {meta: {kind: observed}}
      - name: other_candidates_votes
        description: '{{ doc("other_candidates_votes") }}'
        config: {meta: {kind: derived}}
      - name: sections
        description: '{{ doc("sections") }}'
        config: {meta: {kind: observed}}
      - name: aggregated_sections
        description: '{{ doc("aggregated_sections") }}'
        config: {meta: {kind: observed}}
      - name: unreconciled_sections
        description: '{{ doc("unreconciled_sections") }}'
        config: {meta: {kind: derived}}
      - name: transferred_in
        description: '{{ doc("transferred_in") }}'
        config: {meta: {kind: observed}}
      - name: transferred_out
        description: '{{ doc("transferred_out") }}'
        config: {meta: {kind: observed}}
