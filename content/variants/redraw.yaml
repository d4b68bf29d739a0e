rules:
  refill: 5
