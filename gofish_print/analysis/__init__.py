"""Computer players, and what is measured or searched for by playing."""
