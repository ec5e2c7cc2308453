"""A night served over local HTTP in the layout of TSE's feed, with the faults it has had."""
