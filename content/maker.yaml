# What the maker offers first, and its examples. Its words are in maker/words/.
first:
  games: [pairs, top-up, first-to-five]
  sheets: [rules, cards, pack, slides]
# Each stands for all the decks that are made from their names. templates/maker/decks.js has them too.
made_up_decks: {make-20: any_sum, times-6-7: any_tables}
# Where paper is Letter. 419 is Latin America as a whole.
letter_regions: [US, CA, MX, PR, PH, CL, CO, VE, CR, GT, PA, NI, SV, BZ, DO, "419"]
# What may follow the colon, for each kind of drawn picture. The shapes are all shown.
drawings:
  clock: ["4:30", "3:00", "7:15", "10:45"]
  us-coins: [25+10+1, 10+5, "25"]
  euro-coins: [100+20, 50+10+2, "200"]
  uk-coins: [50+2, 20+10+5, "100"]
  dice: [3+4, "1", "2", "3", "4", "5", "6"]
  tally: ["7", "3", "12"]
  base-ten: ["234", "13", "40"]
  array: [3x4, 2x5, 6x7]
  ten-frame: ["7", "3", "14"]
  fraction: [3/4, 1/2, 2/3]
  fraction-bar: [3/4, 1/2, 2/5]
  hundred-grid: ["75", "10", "33"]
# Drawings that the picture search never offers: rude, violent, or about drink, drugs, betting or sex.
not_for_class: [🖕, 🤬, 💩, 🔫, 💣, 🗡, ☠, ⚰, 🩸, 🚬, 🍺, 🍻, 🍷, 🍸, 🍹, 🍶, 🍾, 🥂, 🥃, 🥴, 🎰,
  🔞, 🏩, 💋, 🫦, 👙, 👯]
