unit_tests:
  - name: a_box_is_unanimous_on_its_valid_runoff_votes
    description: An empty box is not, nor is one that was unanimous only in the first round.
    model: fct_unanimous_sections
    given:
      - input: ref('fct_section_rounds')
        format: csv
        rows: |
          race_id,state,municipality_id_tse,zone,section,round,valid_votes,finalist_a_votes,finalist_b_votes,other_candidates_votes
          r,AC,1,1,1,1,50,2,45,3
          r,AC,1,1,1,2,48,0,48,0
          r,AC,1,1,2,1,30,30,0,0
          r,AC,1,1,2,2,31,30,1,0
          r,AC,1,1,3,2,0,0,0,0
          r,AC,1,1,4,2,9,9,0,0
      - input: ref('dim_elections')
        rows: [{race_id: r, finalist_a_number: 13, finalist_b_number: 22}]
    expect:
      format: csv
      rows: |
        section,candidate_number,votes,own_votes_round1,rival_votes_round1,other_votes_round1
        1,22,48,45,2,3
        4,13,9,,,
