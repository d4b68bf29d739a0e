rules:
  deal: 5
  refill: top_up
