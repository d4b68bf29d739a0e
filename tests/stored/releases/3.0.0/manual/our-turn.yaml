hands:
  Ada: [5S, 5H, KD]
  Ben: [5C, 2D]
  Cy: [4H, JS]
pond: [5D]
asks:
  - {ask: Ben, for: 5}
  - {ask: Cy, for: 5}
