models:
  - name: int_unit_rounds
    description: >-
      Counts of each unit that is compared between rounds. Key: race_id, round,
      municipality_id_tse, zone, place_number.
    config: {tags: [places]}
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
        description: '{{ doc("null_votes") }}'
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
      - name: annulled_votes
        description: '{{ doc("annulled_votes") }}'
        config: {meta: {kind: observed}}
      - name: places
        description: '{{ doc("places") }}'
        config: {meta: {kind: derived}}
      - name: transferred_in
        description: '{{ doc("transferred_in") }}'
        config: {meta: {kind: observed}}
      - name: is_unreconciled
        description: '{{ doc("is_unreconciled") }}'
        config: {meta: {kind: derived}}
      - name: is_prison
        description: '{{ doc("is_prison") }}'
        config: {meta: {kind: observed}}
