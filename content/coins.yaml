# The coins that can be drawn, by their worth in cents or pence. A diameter is the real coin's, in
# millimetres. `centre` is a second metal, and `edge` a shape in drawing/diagrams/coins.py.
metals:
  copper: "#e8ab80"
  silver: "#e1e5e8"
  gold: "#f2d16b"

currencies:
  us-coins:
    sign: $
    cent_sign: ¢
    coins:
      1: {diameter: 19.05, metal: copper}
      5: {diameter: 21.21, metal: silver}
      10: {diameter: 17.91, metal: silver}
      25: {diameter: 24.26, metal: silver}
      50: {diameter: 30.61, metal: silver}
      100: {diameter: 26.49, metal: gold}
  euro-coins:
    sign: €
    cent_sign: c
    coins:
      1: {diameter: 16.25, metal: copper}
      2: {diameter: 18.75, metal: copper}
      5: {diameter: 21.25, metal: copper}
      10: {diameter: 19.75, metal: gold}
      20: {diameter: 22.25, metal: gold, edge: notched}
      50: {diameter: 24.25, metal: gold}
      100: {diameter: 23.25, metal: gold, centre: silver}
      200: {diameter: 25.75, metal: silver, centre: gold}
  uk-coins:
    sign: £
    cent_sign: p
    coins:
      1: {diameter: 20.3, metal: copper}
      2: {diameter: 25.9, metal: copper}
      5: {diameter: 18, metal: silver}
      10: {diameter: 24.5, metal: silver}
      20: {diameter: 21.4, metal: silver, edge: seven-sided}
      50: {diameter: 27.3, metal: silver, edge: seven-sided}
      100: {diameter: 23.43, metal: gold, centre: silver, edge: twelve-sided}
      200: {diameter: 28.4, metal: gold, centre: silver}

# What stands beside a sum of money in English, Spanish, French and German, in small letters.
# Cents may be of a dollar or of a euro.
names:
  whole:
    $: [$, dollar, dollars, dólar, dólares]
    €: [€, euro, euros, eur]
    £: [£, pound, pounds, libra, libras, livre, livres, pfund]
  hundredth:
    $€: [¢, c, ct, cts, cent, cents, céntimo, céntimos, centavo, centavos, centime, centimes]
    £: [p, pence, peniques]
