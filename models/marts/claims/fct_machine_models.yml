models:
  - name: fct_machine_models
    description: >-
      The finalists' votes by municipality and voting machine, over the sections that voted in
      both rounds and whose runoff model is known. Machines are handed out by area, so a
      difference between models is no effect of theirs. Key: race_id, state, municipality_id_tse,
      machine_model.
    data_tests:
      - unique_key:
          name: fct_machine_models_key
          arguments:
            columns: [race_id, state, municipality_id_tse, machine_model]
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
      - name: machine_model
        description: The runoff's model, such as UE2020.
        config: {meta: {kind: observed}}
      - name: sections
        description: Ballot boxes.
        config: {meta: {kind: derived}}
      - name: finalist_a_votes_round1
        description: Finalist a's votes in round 1.
        config: {meta: {kind: derived}}
      - name: finalist_a_votes_round2
        description: Finalist a's votes in round 2.
        config: {meta: {kind: derived}}
      - name: finalist_b_votes_round1
        description: Finalist b's votes in round 1.
        config: {meta: {kind: derived}}
      - name: finalist_b_votes_round2
        description: Finalist b's votes in round 2.
        config: {meta: {kind: derived}}
      - name: has_other_models
        description: Whether the municipality also used another model.
        config: {meta: {kind: derived}}
