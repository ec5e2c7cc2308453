models:
  - name: fct_electorate_transfers
    description: >-
      Each municipality's change in electorate, set against recorded temporary transfers.
      Transfers are null unless both rounds' are loaded. Key: race_id, state,
      municipality_id_tse.
    data_tests:
      - unique_key:
          name: fct_electorate_transfers_key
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
      - name: arrivals_round1
        description: Electors transferred in from another municipality for the first round.
        config: {meta: {kind: observed}}
      - name: arrivals_round2
        description: Electors transferred in from another municipality for the runoff.
        config: {meta: {kind: observed}}
      - name: departures_round1
        description: Electors transferred out to another municipality for the first round.
        config: {meta: {kind: observed}}
      - name: departures_round2
        description: Electors transferred out to another municipality for the runoff.
        config: {meta: {kind: observed}}
      - name: electorate_change
        description: '{{ doc("electorate_change") }}'
        config: {meta: {kind: derived}}
      - name: net_transfers_change
        description: Arrivals minus departures in the runoff, less the same in the first round.
        config: {meta: {kind: derived}}
      - name: unexplained_change
        description: The change in electorate that recorded transfers do not account for.
        config: {meta: {kind: derived}}
