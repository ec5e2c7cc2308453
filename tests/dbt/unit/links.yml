unit_tests:
  - name: respelt_names_and_addresses_have_one_key
    model: int_place_keys
    given:
      - input: ref('dim_places')
        rows:
          - {place_id: 1, place_name: ESCOLA MUNICIPAL CORUJA DE VIDRO, address: "RUA DAS ACÁCIAS, 10"}
          - {place_id: 2, place_name: E. M. Prof. Coruja de Vidro, address: R. das Acacias n 010}
          - {place_id: 3, place_name: CIEP 120 RAPOSA AZUL, address: POVOADO DO MEL S/N}
      - input: ref('dim_races')
        rows: []
    expect:
      format: csv
      rows: |
        place_id,name_key,name_serial,street,house_number
        1,CORUJA VIDRO,,ACACIAS,10
        2,CORUJA VIDRO,,ACACIAS,10
        3,CIEP 120 RAPOSA AZUL,120,MEL,

  - name: a_typing_error_agrees_and_another_serial_does_not
    model: int_place_comparisons
    given:
      - input: ref('int_place_keys')
        format: csv
        rows: |
          place_id,name_key,name_serial,address_key,street,house_number
          1,CORUJA VIDRO 120,120,ACACIAS 10,ACACIAS,10
          2,CORUJA VIRDO 120,120,ACACIA 10,ACACIA,10
          3,CORUJA VIDRO 121,121,ACACIAS 90,ACACIAS,90
          4,RAPOSA AZUL,,PORTO 10,PORTO,10
          5,,,,,
      - input: ref('int_place_pairs')
        format: csv
        rows: |
          place_id,previous_place_id
          2,1
          3,1
          4,1
          5,1
      - input: ref('int_link_decisions')
        rows: []
    expect:
      format: csv
      rows: |
        place_id,name_evidence,address_evidence
        2,agrees,agrees
        3,supports,supports
        4,differs,differs
        5,missing,missing

  - name: a_pair_needs_evidence_and_no_equal_rival
    model: int_place_verdicts
    given:
      - input: ref('int_place_evidence')
        format: csv
        rows: |
          round,place_id,previous_place_id,code_evidence,name_evidence,address_evidence,sections_evidence,location_evidence,is_same_building,is_documented_move,marks_differ,size,previous_size
          1,11,1,missing,agrees,agrees,missing,missing,true,false,false,500,500
          1,11,2,agrees,differs,agrees,missing,missing,false,false,false,500,500
          1,13,3,agrees,differs,differs,missing,supports,false,false,false,500,500
          1,14,4,agrees,agrees,differs,differs,missing,false,false,false,500,500
          1,15,5,agrees,supports,differs,missing,missing,false,false,false,2000,500
          1,16,6,missing,agrees,agrees,missing,missing,true,false,false,500,500
          1,17,6,missing,agrees,agrees,missing,missing,true,false,false,500,500
    expect:
      format: csv
      rows: |
        place_id,previous_place_id,objection,is_mutual_best
        11,1,,true
        11,2,matches_another_building,false
        13,3,too_little_evidence,false
        14,4,sections_went_elsewhere,false
        15,5,size_differs,false
        16,6,,false
        17,6,,false

  - name: a_chain_of_links_is_one_aggregate
    description: The same place's link to its own runoff is apart from the chain.
    model: int_place_aggregates
    given:
      - input: ref('int_place_edges')
        format: csv
        rows: |
          round,place_id,previous_place_id
          1,11,1
          1,11,2
          1,12,2
          1,12,3
          2,21,3
    expect:
      format: csv
      rows: |
        place_id,previous_place_id,aggregate_id,places,previous_places
        11,1,1,2,3
        11,2,1,2,3
        12,2,1,2,3
        12,3,1,2,3
        21,3,3,1,1

  - name: a_link_whose_name_and_address_differ_is_not_class_a
    description: Unless a user says so.
    model: int_place_links
    given:
      - input: ref('int_place_keys')
        rows: []
      - input: ref('int_link_decisions')
        rows: []
      - input: ref('int_place_verdicts')
        format: csv
        rows: |
          place_id,previous_place_id,agreeing_kinds,name_evidence,address_evidence,is_size_compatible
          11,1,3,differs,agrees,true
          12,2,2,differs,differs,true
          13,3,2,differs,differs,true
          14,4,4,agrees,agrees,false
      - input: ref('int_place_aggregates')
        format: csv
        rows: |
          place_id,previous_place_id,places,previous_places,decision
          11,1,1,1,
          12,2,1,1,
          13,3,1,1,A
          14,4,1,1,
    expect:
      format: csv
      rows: |
        place_id,link_class,link_rule
        11,A,two_kinds_agree
        12,B,other_building
        13,A,accepted_by_user
        14,B,agrees_but_resized
