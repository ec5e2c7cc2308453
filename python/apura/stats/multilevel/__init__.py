"""Units nested in buildings, municipalities and states: ballot boxes, and groups of any unit."""
