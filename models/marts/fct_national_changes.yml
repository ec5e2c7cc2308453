models:
  - name: fct_national_changes
    description: >-
      Runoff minus first round, for the nation, over the municipalities that are in both rounds.
      Totals cover only what is loaded: see
      is_national and has_abroad. Key: race_id.
    data_tests:
      - unique_key:
          name: fct_national_changes_key
          arguments:
            columns: [race_id]
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: electorate_round1
        description: '{{ doc("electorate_round1") }}'
        config: {meta: {kind: observed}}
      - name: electorate_round2
        description: '{{ doc("electorate_round2") }}'
        config: {meta: {kind: observed}}
      - name: electorate_change
        description: '{{ doc("electorate_change") }}'
        config: {meta: {kind: derived}}
      - name: turnout_round1
        description: '{{ doc("turnout_round1") }}'
        config: {meta: {kind: observed}}
      - name: turnout_round2
        description: '{{ doc("turnout_round2") }}'
        config: {meta: {kind: observed}}
      - name: turnout_change
        description: '{{ doc("turnout_change") }}'
        config: {meta: {kind: derived}}
      - name: abstentions_round1
        description: '{{ doc("abstentions_round1") }}'
        config: {meta: {kind: observed}}
      - name: abstentions_round2
        description: '{{ doc("abstentions_round2") }}'
        config: {meta: {kind: observed}}
      - name: abstentions_change
        description: '{{ doc("abstentions_change") }}'
        config: {meta: {kind: derived}}
      - name: valid_votes_round1
        description: '{{ doc("valid_votes_round1") }}'
        config: {meta: {kind: observed}}
      - name: valid_votes_round2
        description: '{{ doc("valid_votes_round2") }}'
        config: {meta: {kind: observed}}
      - name: valid_votes_change
        description: '{{ doc("valid_votes_change") }}'
        config: {meta: {kind: derived}}
      - name: blank_votes_round1
        description: '{{ doc("blank_votes_round1") }}'
        config: {meta: {kind: observed}}
      - name: blank_votes_round2
        description: '{{ doc("blank_votes_round2") }}'
        config: {meta: {kind: observed}}
      - name: blank_votes_change
        description: '{{ doc("blank_votes_change") }}'
        config: {meta: {kind: derived}}
      - name: null_votes_round1
        description: '{{ doc("null_votes_round1") }}'
        config: {meta: {kind: observed}}
      - name: null_votes_round2
        description: '{{ doc("null_votes_round2") }}'
        config: {meta: {kind: observed}}
      - name: null_votes_change
        description: '{{ doc("null_votes_change") }}'
        config: {meta: {kind: derived}}
      - name: special_categories_round1
        description: '{{ doc("special_categories_round1") }}'
        config: {meta: {kind: observed}}
      - name: special_categories_round2
        description: '{{ doc("special_categories_round2") }}'
        config: {meta: {kind: observed}}
      - name: special_categories_change
        description: '{{ doc("special_categories_change") }}'
        config: {meta: {kind: derived}}
      - name: finalist_a_votes_round1
        description: '{{ doc("finalist_a_votes_round1") }}'
        config: {meta: {kind: observed}}
      - name: finalist_a_votes_round2
        description: '{{ doc("finalist_a_votes_round2") }}'
        config: {meta: {kind: observed}}
      - name: finalist_a_votes_change
        description: '{{ doc("finalist_a_votes_change") }}'
        config: {meta: {kind: derived}}
      - name: finalist_b_votes_round1
        description: '{{ doc("finalist_b_votes_round1") }}'
        config: {meta: {kind: observed}}
      - name: finalist_b_votes_round2
        description: '{{ doc("finalist_b_votes_round2") }}'
        config: {meta: {kind: observed}}
      - name: finalist_b_votes_change
        description: '{{ doc("finalist_b_votes_change") }}'
        config: {meta: {kind: derived}}
      - name: other_candidates_votes
        description: '{{ doc("other_candidates_votes") }}'
        config: {meta: {kind: derived}}
      - name: finalists_gain
        description: '{{ doc("finalists_gain") }}'
        config: {meta: {kind: derived}}
      - name: leader_number
        description: '{{ doc("leader_number") }}'
        config: {meta: {kind: derived}}
      - name: trailer_number
        description: '{{ doc("trailer_number") }}'
        config: {meta: {kind: derived}}
      - name: leader_gain
        description: '{{ doc("leader_gain") }}'
        config: {meta: {kind: derived}}
      - name: trailer_gain
        description: '{{ doc("trailer_gain") }}'
        config: {meta: {kind: derived}}
      - name: finalist_a_gain_ratio_pct
        description: '{{ doc("finalist_a_gain_ratio_pct") }}'
        config: {meta: {kind: derived}}
      - name: finalist_b_gain_ratio_pct
        description: '{{ doc("finalist_b_gain_ratio_pct") }}'
        config: {meta: {kind: derived}}
      - name: is_gain_ratio_unstable
        description: '{{ doc("is_gain_ratio_unstable") }}'
        config: {meta: {kind: derived}}
      - name: gain_residual
        description: '{{ doc("gain_residual") }}'
        config: {meta: {kind: derived}}
      - name: is_national
        description: '{{ doc("is_national") }}'
        config: {meta: {kind: derived}}
      - name: has_abroad
        description: '{{ doc("has_abroad") }}'
        config: {meta: {kind: derived}}
