models:
  - name: fct_regional_turnout
    description: >-
      Turnout in both rounds in each state and, for a national race, each region. Key: race_id,
      area.
    data_tests:
      - unique_key:
          name: fct_regional_turnout_key
          arguments:
            columns: [race_id, area]
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: observed}}
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: area
        description: A state's two letters, or a region's English name.
        config: {meta: {kind: observed}}
      - name: is_region
        description: Whether the area is a region.
        config: {meta: {kind: derived}}
      - name: is_whole
        description: Whether every municipality of the area is loaded.
        config: {meta: {kind: derived}}
      - name: electorate_round1
        description: First-round electors.
        config: {meta: {kind: derived}}
      - name: electorate_round2
        description: Runoff electors.
        config: {meta: {kind: derived}}
      - name: turnout_round1
        description: First-round voters.
        config: {meta: {kind: derived}}
      - name: turnout_round2
        description: Runoff voters.
        config: {meta: {kind: derived}}
      - name: turnout_round1_pct
        description: First-round voters per 100 electors.
        config: {meta: {kind: derived}}
      - name: turnout_round2_pct
        description: Runoff voters per 100 electors.
        config: {meta: {kind: derived}}
      - name: turnout_change_pp
        description: The runoff's rate minus the first round's, in points.
        config: {meta: {kind: derived}}
