models:
  - name: fct_section_rounds
    description: >-
      Counts of each section with a machine, in each round. Electorate and abstentions are null
      where the files lack them. Key: race_id, round, state, municipality_id_tse, zone,
      section.
    config: {tags: [places]}
    data_tests:
      - unique_key:
          name: fct_section_rounds_key
          arguments:
            columns: [race_id, round, state, municipality_id_tse, zone, section]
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
      - name: valid_votes
        description: '{{ doc("valid_votes") }}'
        config: {meta: {kind: observed}}
      - name: blank_votes
        description: '{{ doc("blank_votes") }}'
        config: {meta: {kind: observed}}
      - name: null_votes
        description: >-
          Null votes. Technical nulls are among a section's valid votes, as TSE publishes them.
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
      - name: aggregated_sections
        description: '{{ doc("aggregated_sections") }}'
        config: {meta: {kind: observed}}
      - name: turnout_residual
        description: >-
          Published turnout minus the sum of the section's votes; zero where none is published.
        config: {meta: {kind: derived}}
      - name: received_at
        description: '{{ doc("received_at") }}'
        config: {meta: {kind: observed}}
      - name: counted_at
        description: '{{ doc("counted_at") }}'
        config: {meta: {kind: observed}}
      - name: _source_sha256
        description: '{{ doc("_source_sha256") }}'
        config: {meta: {kind: observed}}
      - name: machine_model
        description: '{{ doc("machine_model") }}'
        config: {meta: {kind: observed}}
