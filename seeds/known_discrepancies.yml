seeds:
  - name: known_discrepancies
    description: Residuals whose cause is on record. They stay listed.
    columns:
      - name: check_name
        description: '{{ doc("check_name") }}'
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
      - name: reason
        description: What is known of the cause.
        config: {meta: {kind: observed}}
      - name: source
        description: Where that is on record.
        config: {meta: {kind: observed}}
      - name: cause
        description: A code for the reason.
        config: {meta: {kind: derived}}
