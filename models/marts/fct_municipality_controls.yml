models:
  - name: fct_municipality_controls
    description: >-
      How the election was run in each municipality. Null means unknown, not zero. Key:
      race_id, state, municipality_id_tse.
    data_tests:
      - unique_key:
          name: fct_municipality_controls_key
          arguments:
            columns: [race_id, state, municipality_id_tse]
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
      - name: has_governor_runoff
        description: >-
          Whether the state also chose its governor on runoff day; null for a year not in the
          calendar.
        config: {meta: {kind: observed}}
      - name: biometric_pct
        description: '{{ doc("biometric_pct") }}'
        config: {meta: {kind: derived}}
      - name: register_change_pct
        description: >-
          Change in the first-round electorate since the previous election, as a percentage.
        config: {meta: {kind: derived}}
      - name: transit_electorate_pct
        description: Electors in transit rows, per 100 first-round electors.
        config: {meta: {kind: derived}}
      - name: transit_change_pct
        description: >-
          Change between rounds in electors in transit rows, per 100 first-round electors.
        config: {meta: {kind: derived}}
      - name: net_transfers_change_pct
        description: Change between rounds in net recorded transfers, per 100 first-round electors.
        config: {meta: {kind: derived}}
      - name: uninstalled_change_pct
        description: >-
          Change between rounds in electors of uninstalled sections, per 100 first-round electors.
        config: {meta: {kind: derived}}
      - name: aggregated_sections_pct
        description: Aggregated sections as a percentage of all sections.
        config: {meta: {kind: derived}}
      - name: electors_per_section
        description: First-round electors per voting machine.
        config: {meta: {kind: derived}}
