models:
  - name: fct_section_changes
    description: >-
      Each ballot box's two rounds side by side, in the states whose runoff is loaded by section.
      A box that lacks a round has nulls there. Key: race_id, state, municipality_id_tse, zone,
      section.
    config: {tags: [places]}
    data_tests:
      - unique_key:
          name: fct_section_changes_key
          arguments:
            columns: [race_id, state, municipality_id_tse, zone, section]
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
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
        description: >-
          The polling place where the box stood in the runoff.
        config: {meta: {kind: observed}}
      - name: machine_model
        description: '{{ doc("machine_model") }}'
        config: {meta: {kind: observed}}
      - name: aggregated_sections
        description: '{{ doc("aggregated_sections") }}'
        config: {meta: {kind: observed}}
      - name: electorate_round1
        description: '{{ doc("electorate_round1") }}'
        config: {meta: {kind: observed}}
      - name: electorate_round2
        description: '{{ doc("electorate_round2") }}'
        config: {meta: {kind: observed}}
      - name: turnout_round1
        description: '{{ doc("turnout_round1") }}'
        config: {meta: {kind: observed}}
      - name: turnout_round2
        description: '{{ doc("turnout_round2") }}'
        config: {meta: {kind: observed}}
      - name: abstentions_round1
        description: '{{ doc("abstentions_round1") }}'
        config: {meta: {kind: observed}}
      - name: abstentions_round2
        description: '{{ doc("abstentions_round2") }}'
        config: {meta: {kind: observed}}
      - name: blank_votes_round1
        description: '{{ doc("blank_votes_round1") }}'
        config: {meta: {kind: observed}}
      - name: blank_votes_round2
        description: '{{ doc("blank_votes_round2") }}'
        config: {meta: {kind: observed}}
      - name: null_votes_round1
        description: '{{ doc("null_votes_round1") }}'
        config: {meta: {kind: observed}}
      - name: null_votes_round2
        description: '{{ doc("null_votes_round2") }}'
        config: {meta: {kind: observed}}
      - name: finalist_a_votes_round1
        description: '{{ doc("finalist_a_votes_round1") }}'
        config: {meta: {kind: observed}}
      - name: finalist_a_votes_round2
        description: '{{ doc("finalist_a_votes_round2") }}'
        config: {meta: {kind: observed}}
      - name: finalist_b_votes_round1
        description: '{{ doc("finalist_b_votes_round1") }}'
        config: {meta: {kind: observed}}
      - name: finalist_b_votes_round2
        description: '{{ doc("finalist_b_votes_round2") }}'
        config: {meta: {kind: observed}}
      - name: other_candidates_votes
        description: '{{ doc("other_candidates_votes") }}'
        config: {meta: {kind: derived}}
      - name: has_electorate
        description: '{{ doc("has_electorate") }}'
        config: {meta: {kind: derived}}
      - name: exclusion_reason
        description: >-
          Why the box's rounds cannot be compared: `transit`, `special_area`, `not_in_both_rounds`,
          `uncounted`, `unreconciled`, `prison`, `aggregation_changed`, `electorate_changed`,
          `too_few_voters` or `no_building`. Null if they can.
        config: {meta: {kind: derived}}
