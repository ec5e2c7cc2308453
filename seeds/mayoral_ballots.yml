seeds:
  - name: mayoral_ballots
    description: >-
      Municipalities that also elected a mayor on runoff day. No list is known for 2010 or 2014,
      and that of 2026 may be incomplete.
    columns:
      - name: election_year
        description: '{{ doc("election_year") }}'
        config: {meta: {kind: observed}}
      - name: state
        description: '{{ doc("state") }}'
        config: {meta: {kind: observed}}
      - name: municipality_name
        description: '{{ doc("municipality_name") }}'
        config: {meta: {kind: observed}}
      - name: municipality_id_ibge
        description: '{{ doc("municipality_id_ibge") }}'
        config: {meta: {kind: observed}}
      - name: evidence
        description: '{{ doc("evidence") }}'
        config: {meta: {kind: observed}}
