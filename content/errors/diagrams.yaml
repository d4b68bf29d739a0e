bad_ten_frame: A ten-frame shows 0 to 20. Write it as ten-frame:7.
bad_hundred_grid: A hundred grid shows 0 to 100. Write it as hundred-grid:75.
bad_fraction: A fraction can be {wholes} at most, in up to {parts} parts. Write it as {kind}:3/4.
bad_clock: A clock shows a time from 0:00 to 23:59. Write it as clock:4:30, or as clock:4 for four o’clock.
bad_coins: "A card shows 1 to {most} coins, each written as one of these numbers: {worths}. Write it as {kind}:50+10+1."
bad_dice: A card shows 1 to {most} dice, each from 1 to 6. Write it as dice:5 or dice:3+4.
bad_tally: Tally marks show 1 to {most}. Write it as tally:7.
bad_base_ten: Base-ten blocks show 1 to {most}. Write it as base-ten:234.
bad_array: An array has 1 to {most} rows of 1 to {most} counters. Write it as array:3x4 for 3 rows of 4.
needs_a_colon: To have {text:quoted} drawn, type it as {typed}.
