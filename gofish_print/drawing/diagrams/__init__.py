"""The pictures that the product draws."""
