"""What is known about words: their sounds and pictures, and how numbers and times are written."""
