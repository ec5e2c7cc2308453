"""The live application: following a race in TSE's feed, serving its page, and rehearsing."""
