models:
  - name: dim_elections
    description: >-
      Each loaded election, its finalists and its coverage. Key: race_id.
    data_tests:
      - unique_key:
          name: dim_elections_key
          arguments:
            columns: [race_id]
      - every_row:
          name: runoffs_have_two_finalists
          description: >-
            The runoff in votacao_candidato_munzona does not have exactly two candidates with
            votes.
          arguments:
            satisfies: finalists = 2 or not is_complete
            show: [race_id, finalists]
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: first_round_date
        description: '{{ doc("first_round_date") }}'
        config: {meta: {kind: observed}}
      - name: runoff_date
        description: '{{ doc("runoff_date") }}'
        config: {meta: {kind: observed}}
      - name: is_national
        description: '{{ doc("is_national") }}'
        config: {meta: {kind: derived}}
      - name: has_abroad
        description: '{{ doc("has_abroad") }}'
        config: {meta: {kind: derived}}
      - name: finalists
        description: >-
          How many finalists are known: 2, or 0.
        config: {meta: {kind: derived}}
      - name: finalist_a_number
        description: The lower ballot number of the two finalists.
        config: {meta: {kind: derived}}
      - name: finalist_a_name
        description: Ballot name of finalist A.
        config: {meta: {kind: observed}}
      - name: finalist_b_number
        description: The higher ballot number of the two finalists.
        config: {meta: {kind: derived}}
      - name: finalist_b_name
        description: Ballot name of finalist B.
        config: {meta: {kind: observed}}
      - name: is_complete
        description: '{{ doc("is_complete") }}'
        config: {meta: {kind: derived}}
      - name: area
        description: '{{ doc("area") }}'
        config: {meta: {kind: observed}}
      - name: has_runoff
        description: '{{ doc("has_runoff") }}'
        config: {meta: {kind: derived}}
