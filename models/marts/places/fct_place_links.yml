models:
  - name: fct_place_links
    description: >-
      Each link from a first-round place to one of the previous election; a merger has a row for
      each earlier place. A place in class C has no earlier key, and shows the evidence, name and
      address of its likeliest candidate. Key: race_id, municipality_id_tse, zone,
      place_number, previous_zone, previous_place_number.
    config: {tags: [places]}
    data_tests:
      - unique_key:
          name: fct_place_links_key
          arguments:
            columns:
              [race_id, municipality_id_tse, zone, place_number, previous_zone,
              previous_place_number]
      - every_row:
          name: class_a_has_two_kinds_of_evidence
          description: A rule confirmed a link on too little evidence.
          arguments:
            satisfies: >-
              link_class != 'A' or link_rule = 'accepted_by_user' or (
                (code_evidence = 'agrees')::integer + (name_evidence = 'agrees')::integer
                + (address_evidence = 'agrees')::integer + (sections_evidence = 'agrees')::integer
                >= 2 and sections_evidence != 'differs'
                and (name_evidence, address_evidence) != ('differs', 'differs')
              )
            show: [race_id, municipality_id_tse, zone, place_number]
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
      - name: zone
        description: '{{ doc("zone") }}'
        config: {meta: {kind: observed}}
      - name: place_number
        description: '{{ doc("place_number") }}'
        config: {meta: {kind: observed}}
      - name: previous_election_year
        description: '{{ doc("previous_election_year") }}'
        config: {meta: {kind: derived}}
      - name: previous_zone
        description: '{{ doc("previous_zone") }}'
        config: {meta: {kind: derived}}
      - name: previous_place_number
        description: '{{ doc("previous_place_number") }}'
        config: {meta: {kind: derived}}
      - name: link_class
        description: '{{ doc("link_class") }}'
        config: {meta: {kind: derived}}
      - name: link_rule
        description: '{{ doc("link_rule") }}'
        config: {meta: {kind: derived}}
      - name: aggregate_zone
        description: '{{ doc("aggregate_zone") }}'
        config: {meta: {kind: derived}}
      - name: aggregate_place_number
        description: '{{ doc("aggregate_place_number") }}'
        config: {meta: {kind: derived}}
      - name: code_evidence
        description: '{{ doc("code_evidence") }}'
        config: {meta: {kind: derived}}
      - name: name_evidence
        description: '{{ doc("name_evidence") }}'
        config: {meta: {kind: derived}}
      - name: address_evidence
        description: '{{ doc("address_evidence") }}'
        config: {meta: {kind: derived}}
      - name: sections_evidence
        description: '{{ doc("sections_evidence") }}'
        config: {meta: {kind: derived}}
      - name: location_evidence
        description: '{{ doc("location_evidence") }}'
        config: {meta: {kind: derived}}
      - name: size_ratio
        description: '{{ doc("size_ratio") }}'
        config: {meta: {kind: derived}}
      - name: distance_m
        description: '{{ doc("distance_m") }}'
        config: {meta: {kind: derived}}
      - name: place_name
        description: '{{ doc("place_name") }}'
        config: {meta: {kind: observed}}
      - name: address
        description: '{{ doc("address") }}'
        config: {meta: {kind: observed}}
      - name: previous_place_name
        description: '{{ doc("previous_place_name") }}'
        config: {meta: {kind: observed}}
      - name: previous_address
        description: '{{ doc("previous_address") }}'
        config: {meta: {kind: observed}}
      - name: linked_on
        description: '{{ doc("linked_on") }}'
        config: {meta: {kind: derived}}
      - name: note
        description: '{{ doc("note") }}'
        config: {meta: {kind: observed}}
