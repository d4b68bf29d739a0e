"""The game itself: its switches, its flow and the engine that walks it."""
