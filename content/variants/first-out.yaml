rules:
  ending: first_out
