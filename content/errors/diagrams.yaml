bad_ten_frame: A ten-frame shows 0 to 20. Write it as ten-frame:7.
bad_hundred_grid: A hundred grid shows 0 to 100. Write it as hundred-grid:75.
bad_fraction: A fraction can be {wholes} at most, in up to {parts} parts. Write it as {kind}:3/4.
