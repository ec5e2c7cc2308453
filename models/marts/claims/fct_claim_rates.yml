models:
  - name: fct_claim_rates
    description: >-
      How often the condition behind a common claim held, in each race and state. Key: race_id,
      state, claim.
    data_tests:
      - unique_key:
          name: fct_claim_rates_key
          arguments:
            columns: [race_id, state, claim]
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
      - name: claim
        description: >-
          excess_gain, as in fct_excess_gains, or unanimous_section, as in fct_unanimous_sections.
        config: {meta: {kind: derived}}
      - name: units
        description: Municipalities with both rounds, or ballot boxes with a valid runoff vote.
        config: {meta: {kind: derived}}
      - name: unit_votes
        description: Their valid runoff votes.
        config: {meta: {kind: derived}}
      - name: first_round_votes
        description: Their valid first-round votes, for excess_gain only.
        config: {meta: {kind: derived}}
      - name: eliminated_votes
        description: The eliminated candidates' part of those.
        config: {meta: {kind: derived}}
      - name: cases
        description: Units where it held for either finalist.
        config: {meta: {kind: derived}}
      - name: finalist_a_cases
        description: Units where it held for finalist a.
        config: {meta: {kind: derived}}
      - name: finalist_b_cases
        description: Units where it held for finalist b.
        config: {meta: {kind: derived}}
      - name: case_votes
        description: The excess votes, or the unanimous ballot boxes' valid votes.
        config: {meta: {kind: derived}}
