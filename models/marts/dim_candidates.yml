models:
  - name: dim_candidates
    description: >-
      Candidates in each race. Key: race_id, candidate_number.
    data_tests:
      - unique_key:
          name: dim_candidates_key
          arguments:
            columns: [race_id, candidate_number]
    columns:
      - name: race_id
        description: '{{ doc("race_id") }}'
        config: {meta: {kind: derived}}
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: candidate_number
        description: '{{ doc("candidate_number") }}'
        config: {meta: {kind: observed}}
      - name: candidate_name
        description: '{{ doc("candidate_name") }}'
        config: {meta: {kind: observed}}
      - name: party
        description: '{{ doc("party") }}'
        config: {meta: {kind: observed}}
      - name: is_finalist
        description: >-
          True for the two candidates with runoff votes or, until those are loaded, the top two of
          a national first round.
        config: {meta: {kind: derived}}
