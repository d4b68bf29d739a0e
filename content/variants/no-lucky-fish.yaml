rules:
  lucky_fish: false
