rules:
  ask_for: card
