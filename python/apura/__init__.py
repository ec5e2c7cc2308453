"""An open warehouse, audit and nowcast for Brazil's presidential and governors' elections."""
