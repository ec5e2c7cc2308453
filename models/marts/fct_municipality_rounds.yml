models:
  - name: fct_municipality_rounds
    description: >-
      Electorate, turnout and kinds of vote in each municipality or city abroad, transit rows
      included. Key: race_id, round, state, municipality_id_tse.
    data_tests:
      - unique_key:
          name: fct_municipality_rounds_key
          arguments:
            columns: [race_id, round, state, municipality_id_tse]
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
      - name: municipality_name
        description: '{{ doc("municipality_name") }}'
        config: {meta: {kind: observed}}
      - name: is_special_area
        description: '{{ doc("is_special_area") }}'
        config: {meta: {kind: derived}}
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
        description: '{{ doc("null_votes") }}'
        config: {meta: {kind: observed}}
      - name: technical_null_votes
        description: '{{ doc("technical_null_votes") }}'
        config: {meta: {kind: observed}}
      - name: uninstalled_electors
        description: '{{ doc("uninstalled_electors") }}'
        config: {meta: {kind: observed}}
      - name: annulled_votes
        description: '{{ doc("annulled_votes") }}'
        config: {meta: {kind: observed}}
      - name: sub_judice_votes
        description: '{{ doc("sub_judice_votes") }}'
        config: {meta: {kind: observed}}
      - name: separate_votes
        description: '{{ doc("separate_votes") }}'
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
      - name: uninstalled_sections
        description: '{{ doc("uninstalled_sections") }}'
        config: {meta: {kind: observed}}
      - name: transit_electorate
        description: '{{ doc("transit_electorate") }}'
        config: {meta: {kind: observed}}
      - name: transit_turnout
        description: '{{ doc("transit_turnout") }}'
        config: {meta: {kind: observed}}
      - name: electorate_residual
        description: '{{ doc("electorate_residual") }}'
        config: {meta: {kind: derived}}
      - name: turnout_residual
        description: '{{ doc("turnout_residual") }}'
        config: {meta: {kind: derived}}
      - name: candidate_residual
        description: '{{ doc("candidate_residual") }}'
        config: {meta: {kind: derived}}
