models:
  - name: int_covariate_offers
    description: >-
      Each edition of a covariate against each election, and what stands against using it there.
    columns:
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: is_retrospective
        description: '{{ doc("is_retrospective") }}'
        config: {meta: {kind: derived}}
      - name: name
        description: '{{ doc("name") }}'
        config: {meta: {kind: observed}}
      - name: reference_year
        description: '{{ doc("reference_year") }}'
        config: {meta: {kind: observed}}
      - name: published_on
        description: '{{ doc("published_on") }}'
        config: {meta: {kind: observed}}
      - name: objection
        description: describes_another_election or published_after_runoff; null if it is usable.
        config: {meta: {kind: derived}}
