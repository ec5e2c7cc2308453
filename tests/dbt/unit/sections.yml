unit_tests:
  - name: each_box_that_cannot_be_compared_has_its_reason
    description: The same aggregation in both rounds, or a few visitors, is no reason.
    model: fct_section_changes
    given:
      - input: ref('fct_section_rounds')
        format: csv
        rows: |
          race_id,election_year,round,state,municipality_id_tse,zone,section,place_number,electorate,turnout,valid_votes,aggregated_sections,turnout_residual,separate_votes,uninstalled_electors
          r,2022,1,AC,1,1,1,10,300,240,230,1,0,0,0
          r,2022,2,AC,1,1,1,10,310,20,5,1,0,0,0
          r,2022,1,AC,1,1,2,10,300,240,230,0,0,0,0
          r,2022,2,AC,1,1,2,10,320,240,230,1,0,0,0
          r,2022,1,AC,1,1,3,10,300,240,230,0,0,0,0
          r,2022,2,AC,1,1,3,10,331,240,230,0,0,0,0
          r,2022,1,AC,1,1,4,10,300,240,230,0,0,0,0
          r,2022,1,AC,1,1,5,10,12,9,9,0,0,0,0
          r,2022,2,AC,1,1,5,10,12,12,12,0,0,0,0
          r,2022,1,AC,1,1,6,10,300,240,230,0,0,0,0
          r,2022,2,AC,1,1,6,10,300,240,230,0,0,0,0
          r,2022,1,AC,1,1,7,20,300,240,230,0,0,0,0
          r,2022,2,AC,1,1,7,20,300,240,230,0,0,0,0
          r,2022,1,AC,1,1,8,10,300,240,230,0,0,0,0
          r,2022,2,AC,1,1,8,10,300,0,0,0,0,0,300
          r,2022,1,AC,1,1,9,10,300,240,230,0,3,0,0
          r,2022,2,AC,1,1,9,10,300,240,230,0,0,0,0
          r,2022,1,RO,2,1,10,10,300,240,230,0,0,0,0
      - input: ref('stg_tse__section_transfers')
        format: csv
        rows: |
          election_year,round,destination_municipality_id_tse,destination_zone,destination_section,electors
          2022,2,1,1,1,10
          2022,1,1,1,6,200
      - input: ref('stg_tse__municipality_codes')
        rows: []
      - input: ref('dim_races')
        rows: [{race_id: r, election_year: 2022, area: BR}]
      - input: ref('dim_places')
        rows: [{race_id: r, municipality_id_tse: 1, zone: 1, place_number: 20, place_type: prison}]
      - input: ref('dim_states')
        rows: [{state: AC, is_special_area: false}]
    expect:
      format: csv
      rows: |
        section,exclusion_reason
        1,
        2,aggregation_changed
        3,electorate_changed
        4,not_in_both_rounds
        5,too_few_voters
        6,transit
        7,prison
        8,uncounted
        9,unreconciled
