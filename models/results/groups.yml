sources:
  - name: results
    schema: results
    tables:
      - name: group_comparisons
        description: >-
          A group against the other units of an area: one row per group, compared election and
          indicator. An effect is an association, never a cause.
        columns:
          - name: area
            description: The state that both sides come from, or all.
            config: {meta: {kind: derived}}
          - name: group_name
            description: The file's name, the event, the machine model, the region or the states.
            config: {meta: {kind: observed}}
          - name: group_kind
            description: file, event, machine_model, region or states.
            config: {meta: {kind: derived}}
          - name: compared_year
            description: The election whose counts the row compares.
            config: {meta: {kind: observed}}
          - name: is_placebo
            description: Whether that is an earlier election than the one asked about.
            config: {meta: {kind: derived}}
          - name: unit_level
            description: municipality or section.
            config: {meta: {kind: derived}}
          - name: indicator
            description: >-
              runoff_share or share_change (the lower ballot number's part of the finalists' votes, in
              points), or abstentions_change, blank_votes_change or null_votes_change (per 100 first-
              round electors).
            config: {meta: {kind: derived}}
          - name: base_kind
            description: electorate, or turnout where the section files lack the electorate.
            config: {meta: {kind: derived}}
          - name: listed_units
            description: Units that the group names, whether or not they have two comparable rounds.
            config: {meta: {kind: observed}}
          - name: group_units
            description: Units of the group that have two comparable rounds.
            config: {meta: {kind: derived}}
          - name: group_municipalities
            description: Municipalities that those lie in.
            config: {meta: {kind: derived}}
          - name: other_units
            description: Units on the other side.
            config: {meta: {kind: derived}}
          - name: comparable_units
            description: Units of the group that have a like, which the effect is about.
            config: {meta: {kind: derived}}
          - name: group_mean
            description: The group's value. Sections are added up, and municipalities count equally.
            config: {meta: {kind: derived}}
          - name: others_mean
            description: The other side's value.
            config: {meta: {kind: derived}}
          - name: raw_difference
            description: group_mean minus others_mean.
            config: {meta: {kind: derived}}
          - name: pooled_difference
            description: The raw difference with the units of each side added up.
            config: {meta: {kind: derived}}
          - name: compared_on
            description: >-
              first_round if the units are alike in their first-round vote; zone or municipality if
              they are only in the same one, so that a difference in both rounds counts.
            config: {meta: {kind: derived}}
          - name: effect
            description: The group minus what the other units predict for it.
            config: {meta: {kind: estimated}}
          - name: low90
            description: Lower end of its 90% interval.
            config: {meta: {kind: estimated}}
          - name: high90
            description: Upper end of that interval.
            config: {meta: {kind: estimated}}
          - name: p_value
            description: Two-sided, and not corrected for the comparisons tried.
            config: {meta: {kind: estimated}}
          - name: detectable_effect
            description: The effect that would give p below 0.05 four times in five.
            config: {meta: {kind: estimated}}
          - name: effect_votes
            description: >-
              The effect weighted by size and summed over the comparable units. For a share it is in
              votes of finalist a's lead.
            config: {meta: {kind: estimated}}
          - name: low90_votes
            description: Lower end of its 90% interval.
            config: {meta: {kind: estimated}}
          - name: high90_votes
            description: Upper end of that interval.
            config: {meta: {kind: estimated}}
          - name: detectable_votes
            description: The detectable effect in those votes.
            config: {meta: {kind: estimated}}
          - name: no_effect_reason
            description: >-
              too_few_others, nothing_alike, whole_municipalities, picked_by_vote or several_races.
              Null where there is an effect.
            config: {meta: {kind: derived}}
          - name: finalist_a_number
            description: The lower ballot number; null across several races.
            config: {meta: {kind: observed}}
          - name: finalist_a_name
            description: That finalist's name.
            config: {meta: {kind: observed}}
          - name: finalist_b_number
            description: The higher ballot number.
            config: {meta: {kind: observed}}
          - name: finalist_b_name
            description: That finalist's name.
            config: {meta: {kind: observed}}
          - name: margin_votes
            description: Finalist a's lead in the whole race, or null if it is not known.
            config: {meta: {kind: derived}}
          - name: comparisons_tried
            description: Different comparisons in the log for this election, this one included.
            config: {meta: {kind: derived}}
