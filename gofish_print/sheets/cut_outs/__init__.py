"""Sets out cards to cut, at their true size."""
