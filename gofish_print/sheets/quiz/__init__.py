"""The worksheet's questions."""
