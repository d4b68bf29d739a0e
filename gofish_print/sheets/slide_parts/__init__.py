"""The parts that the slides are made of."""
