rules:
  refill: deal
