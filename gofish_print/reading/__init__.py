"""Turns users’ files and options into checked values, or into every fault at once."""
