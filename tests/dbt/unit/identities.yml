unit_tests:
  - name: residuals_are_what_each_identity_leaves
    description: A round whose votes are not loaded has unknown votes, not zero.
    model: fct_zone_rounds
    given:
      - input: ref('int_zone_turnout')
        format: csv
        rows: |
          race_id,round,state,municipality_id_tse,zone,is_transit,electorate,turnout,abstentions,uninstalled_electors,valid_votes,blank_votes,null_votes,annulled_votes,separate_votes
          r,1,AC,1,1,false,1000,800,170,20,700,40,30,11,7
          r,2,AC,1,1,false,1000,800,200,0,730,40,30,0,0
      - input: ref('int_zone_candidate_totals')
        format: csv
        rows: |
          race_id,round,state,municipality_id_tse,zone,is_transit,candidate_votes,finalist_a_votes,finalist_b_votes
          r,1,AC,1,1,false,697,300,250
      - input: ref('dim_elections')
        rows: [{race_id: r, finalists: 2}]
      - input: ref('int_round_coverage')
        rows: [{race_id: r, round: 1, has_votes: true}, {race_id: r, round: 2, has_votes: false}]
      - input: ref('dim_municipalities')
        rows: [{state: AC, municipality_id_tse: 1}]
    expect:
      format: csv
      rows: |
        round,electorate_residual,turnout_residual,candidate_residual,other_candidates_votes
        1,10,12,3,147
        2,0,0,,

  - name: only_a_large_residual_is_gross
    description: Electors who are unaccounted for have a higher floor than electors too many.
    model: int_zone_identities
    given:
      - input: ref('fct_zone_rounds')
        format: csv
        rows: |
          zone,electorate,electorate_residual,turnout,turnout_residual,_source_sha256
          1,2000,900,,,s
          2,2000,-101,,,s
          3,10000,1001,,,s
          4,,,100,10,s
          5,,,100,11,s
          6,,,1000,50,s
      - input: ref('stg_apura__source_files')
        rows: [{sha256: s, is_current: true}]
    expect:
      format: csv
      rows: |
        zone,expected,is_gross
        1,1100,false
        2,2101,true
        3,8999,true
        4,90,false
        5,89,true
        6,950,false

  - name: the_gain_follows_from_the_waterfall_within_one_race
    description: The lower number leads on a tie, and another race's rows are never paired.
    model: fct_municipality_changes
    given:
      - input: ref('fct_municipality_rounds')
        format: csv
        rows: |
          race_id,round,municipality_id_tse,electorate,abstentions,blank_votes,null_votes,uninstalled_electors,annulled_votes,separate_votes,finalist_a_votes,finalist_b_votes,other_candidates_votes
          president,1,1,1000,200,30,20,0,5,0,300,300,145
          president,2,1,1010,220,10,25,0,0,0,400,355,0
          governor,1,1,1000,200,0,0,0,0,0,100,500,200
          governor,2,1,1000,200,0,0,0,0,0,290,503,0
      - input: ref('dim_elections')
        format: csv
        rows: |
          race_id,is_complete,finalist_a_number,finalist_b_number
          president,true,71,72
          governor,true,81,82
    expect:
      format: csv
      rows: |
        race_id,finalists_gain,leader_number,leader_gain,trailer_gain,gain_residual
        president,155,71,100,55,0
        governor,193,82,3,190,-7

  - name: finalists_are_those_of_the_runoff
    description: Before a runoff is loaded they are the top two, unless somebody won outright.
    model: dim_candidates
    given:
      - input: ref('int_zone_votes')
        format: csv
        rows: |
          race_id,round,candidate_number,votes
          leader withdrew,1,1,45
          leader withdrew,1,2,30
          leader withdrew,1,3,25
          leader withdrew,2,2,50
          leader withdrew,2,3,40
          pending,1,1,25
          pending,1,2,30
          pending,1,3,45
          decided,1,1,60
          decided,1,2,40
      - input: ref('int_first_round_outcomes')
        rows:
          - {race_id: leader withdrew, needs_runoff: true}
          - {race_id: pending, needs_runoff: true}
          - {race_id: decided, needs_runoff: false}
    expect:
      format: csv
      rows: |
        race_id,candidate_number,is_finalist
        leader withdrew,1,false
        leader withdrew,2,true
        leader withdrew,3,true
        pending,1,false
        pending,2,true
        pending,3,true
        decided,1,false
        decided,2,false

  - name: voided_votes_do_not_make_sections_differ
    description: Sections keep the nominal votes of a candidate whom the totals voided.
    model: fct_place_reconciliation
    given:
      - input: ref('fct_section_rounds')
        format: csv
        rows: |
          race_id,election_year,round,state,municipality_id_tse,turnout,valid_votes,null_votes
          r,2030,1,AC,1,1000,950,50
          r,2030,1,AC,2,1000,950,50
          r,2030,1,AC,3,997,947,50
          r,2030,1,AC,4,1000,950,50
      - input: ref('fct_municipality_rounds')
        format: csv
        rows: |
          race_id,election_year,round,state,municipality_id_tse,turnout,valid_votes,null_votes,technical_null_votes,annulled_votes
          r,2030,1,AC,1,1000,550,450,400,0
          r,2030,1,AC,2,1000,550,50,0,400
          r,2030,1,AC,3,1000,550,450,400,0
          r,2030,1,AC,4,1000,550,450,0,0
          r,2030,1,AC,5,1000,950,50,0,0
    expect:
      format: csv
      rows: |
        municipality_id_tse,status
        1,technical_nulls
        2,technical_nulls
        3,small_difference
        4,gross_difference
        5,no_sections
