# Written by scripts/figures.py, from 2000 games a figure. See docs/figures.md.
classic:
  fingerprint: 55f6a5a465a72f84
  asks: {2: 55.4, 3: 56.6, 4: 70.7, 5: 82.6, 6: 95.3}
  trials:
  - {tip: listen, players: 2, share: 0.576, margin: 0.022}
  - {tip: listen, players: 4, share: 0.808, margin: 0.016}
  - {tip: watch, players: 2, share: 0.586, margin: 0.022}
  - {tip: watch, players: 4, share: 0.551, margin: 0.02}
  - {tip: finish, players: 2, share: 0.417, margin: 0.022}
  - {tip: finish, players: 4, share: 0.231, margin: 0.017}
  - {tip: singles, players: 2, share: 0.518, margin: 0.022}
  - {tip: singles, players: 4, share: 0.262, margin: 0.017}
  - {tip: discreet, players: 2, share: 0.484, margin: 0.022}
  - {tip: discreet, players: 4, share: 0.268, margin: 0.018}
  - {tip: endgame, players: 2, share: 0.499, margin: 0.022}
  - {tip: endgame, players: 4, share: 0.533, margin: 0.02}
ask_for=card:
  fingerprint: 7594ee7b87cd17fa
  asks: {2: 79.0, 3: 135.9, 4: 213.3, 5: 279.4, 6: 341.9}
  trials:
  - {tip: listen, players: 2, share: 0.508, margin: 0.022}
  - {tip: listen, players: 4, share: 0.989, margin: 0.004}
  - {tip: watch, players: 2, share: 0.604, margin: 0.021}
  - {tip: watch, players: 4, share: 0.951, margin: 0.008}
  - {tip: finish, players: 2, share: 0.505, margin: 0.022}
  - {tip: finish, players: 4, share: 0.395, margin: 0.02}
  - {tip: singles, players: 2, share: 0.474, margin: 0.022}
  - {tip: singles, players: 4, share: 0.164, margin: 0.015}
  - {tip: discreet, players: 2, share: 0.556, margin: 0.022}
  - {tip: discreet, players: 4, share: 0.343, margin: 0.019}
  - {tip: endgame, players: 2, share: 0.505, margin: 0.022}
  - {tip: endgame, players: 4, share: 0.861, margin: 0.014}
deal=all:
  fingerprint: 5c7f7fa78aaf2961
  asks: {3: 29.5, 4: 48.6, 5: 68.1, 6: 86.5}
  trials:
  - {tip: listen, players: 3, share: 0.681, margin: 0.019}
  - {tip: listen, players: 4, share: 0.749, margin: 0.017}
  - {tip: watch, players: 3, share: 0.488, margin: 0.021}
  - {tip: watch, players: 4, share: 0.487, margin: 0.02}
  - {tip: finish, players: 3, share: 0.33, margin: 0.02}
  - {tip: finish, players: 4, share: 0.267, margin: 0.018}
  - {tip: singles, players: 3, share: 0.34, margin: 0.02}
  - {tip: singles, players: 4, share: 0.239, margin: 0.017}
  - {tip: discreet, players: 3, share: 0.491, margin: 0.021}
  - {tip: discreet, players: 4, share: 0.56, margin: 0.02}
ending=first_out:
  fingerprint: 4846b2c429ceb8e2
  asks: {2: 53.5, 3: 53.8, 4: 65.4, 5: 73.0, 6: 80.3}
  trials:
  - {tip: listen, players: 2, share: 0.459, margin: 0.022}
  - {tip: listen, players: 4, share: 0.479, margin: 0.022}
  - {tip: watch, players: 2, share: 0.489, margin: 0.022}
  - {tip: watch, players: 4, share: 0.338, margin: 0.021}
  - {tip: finish, players: 2, share: 0.656, margin: 0.021}
  - {tip: finish, players: 4, share: 0.265, margin: 0.019}
  - {tip: singles, players: 2, share: 0.425, margin: 0.022}
  - {tip: singles, players: 4, share: 0.224, margin: 0.018}
  - {tip: discreet, players: 2, share: 0.536, margin: 0.022}
  - {tip: discreet, players: 4, share: 0.202, margin: 0.018}
  - {tip: endgame, players: 2, share: 0.501, margin: 0.022}
  - {tip: endgame, players: 4, share: 0.713, margin: 0.02}
refill=deal:
  fingerprint: c3ac9007695ddd29
  asks: {2: 55.1, 3: 56.7, 4: 70.9, 5: 81.7, 6: 95.4}
  trials:
  - {tip: listen, players: 2, share: 0.585, margin: 0.022}
  - {tip: listen, players: 4, share: 0.8, margin: 0.016}
  - {tip: watch, players: 2, share: 0.58, margin: 0.022}
  - {tip: watch, players: 4, share: 0.522, margin: 0.02}
  - {tip: finish, players: 2, share: 0.428, margin: 0.022}
  - {tip: finish, players: 4, share: 0.243, margin: 0.017}
  - {tip: singles, players: 2, share: 0.48, margin: 0.022}
  - {tip: singles, players: 4, share: 0.248, margin: 0.017}
  - {tip: discreet, players: 2, share: 0.502, margin: 0.022}
  - {tip: discreet, players: 4, share: 0.25, margin: 0.018}
  - {tip: endgame, players: 2, share: 0.503, margin: 0.022}
  - {tip: endgame, players: 4, share: 0.55, margin: 0.02}
deal=all ask_for=card next_player=asked:
  fingerprint: 4d9f0b3ec86b03d9
  asks: {3: 110.4, 4: 185.4, 5: 248.9, 6: 315.8}
  trials:
  - {tip: listen, players: 3, share: 0.832, margin: 0.016}
  - {tip: listen, players: 4, share: 0.941, margin: 0.009}
  - {tip: watch, players: 3, share: 0.764, margin: 0.018}
  - {tip: watch, players: 4, share: 0.809, margin: 0.016}
  - {tip: finish, players: 3, share: 0.576, margin: 0.02}
  - {tip: finish, players: 4, share: 0.447, margin: 0.02}
  - {tip: singles, players: 3, share: 0.227, margin: 0.018}
  - {tip: singles, players: 4, share: 0.164, margin: 0.015}
  - {tip: discreet, players: 3, share: 0.572, margin: 0.021}
  - {tip: discreet, players: 4, share: 0.391, margin: 0.02}
lucky_fish=false:
  fingerprint: 648b7cd098f09c9a
  asks: {2: 55.2, 3: 56.6, 4: 70.7, 5: 81.5, 6: 94.4}
  trials:
  - {tip: listen, players: 2, share: 0.585, margin: 0.022}
  - {tip: listen, players: 4, share: 0.816, margin: 0.015}
  - {tip: watch, players: 2, share: 0.578, margin: 0.022}
  - {tip: watch, players: 4, share: 0.502, margin: 0.02}
  - {tip: finish, players: 2, share: 0.355, margin: 0.021}
  - {tip: finish, players: 4, share: 0.223, margin: 0.016}
  - {tip: singles, players: 2, share: 0.523, margin: 0.022}
  - {tip: singles, players: 4, share: 0.247, margin: 0.017}
  - {tip: discreet, players: 2, share: 0.483, margin: 0.022}
  - {tip: discreet, players: 4, share: 0.283, margin: 0.018}
  - {tip: endgame, players: 2, share: 0.503, margin: 0.022}
  - {tip: endgame, players: 4, share: 0.534, margin: 0.02}
'deal={2: 7, 3: 5} ending=hand_or_pond_empty':
  fingerprint: aa648d5ca75fedfd
  asks: {2: 53.5, 3: 54.6, 4: 47.2, 5: 39.4, 6: 31.7}
  trials:
  - {tip: listen, players: 2, share: 0.633, margin: 0.02}
  - {tip: listen, players: 4, share: 0.743, margin: 0.017}
  - {tip: watch, players: 2, share: 0.617, margin: 0.02}
  - {tip: watch, players: 4, share: 0.562, margin: 0.019}
  - {tip: finish, players: 2, share: 0.318, margin: 0.019}
  - {tip: finish, players: 4, share: 0.254, margin: 0.017}
  - {tip: singles, players: 2, share: 0.549, margin: 0.02}
  - {tip: singles, players: 4, share: 0.237, margin: 0.016}
  - {tip: discreet, players: 2, share: 0.446, margin: 0.02}
  - {tip: discreet, players: 4, share: 0.306, margin: 0.018}
  - {tip: endgame, players: 2, share: 0.525, margin: 0.02}
  - {tip: endgame, players: 4, share: 0.3, margin: 0.018}
book=pair:
  fingerprint: 78705e7db89c4785
  asks: {2: 48.5, 3: 46.3, 4: 55.3, 5: 60.0, 6: 65.0}
  trials:
  - {tip: listen, players: 2, share: 0.589, margin: 0.02}
  - {tip: listen, players: 4, share: 0.711, margin: 0.018}
  - {tip: discreet, players: 2, share: 0.473, margin: 0.02}
  - {tip: discreet, players: 4, share: 0.319, margin: 0.019}
  - {tip: endgame, players: 2, share: 0.516, margin: 0.021}
  - {tip: endgame, players: 4, share: 0.422, margin: 0.02}
refill=5:
  fingerprint: c3ac9007695ddd29
  asks: {2: 55.1, 3: 56.6, 4: 70.9, 5: 81.7, 6: 95.4}
  trials:
  - {tip: listen, players: 2, share: 0.579, margin: 0.022}
  - {tip: listen, players: 4, share: 0.8, margin: 0.016}
  - {tip: watch, players: 2, share: 0.58, margin: 0.022}
  - {tip: watch, players: 4, share: 0.522, margin: 0.02}
  - {tip: finish, players: 2, share: 0.434, margin: 0.022}
  - {tip: finish, players: 4, share: 0.243, margin: 0.017}
  - {tip: singles, players: 2, share: 0.486, margin: 0.022}
  - {tip: singles, players: 4, share: 0.248, margin: 0.017}
  - {tip: discreet, players: 2, share: 0.486, margin: 0.022}
  - {tip: discreet, players: 4, share: 0.25, margin: 0.018}
  - {tip: endgame, players: 2, share: 0.52, margin: 0.022}
  - {tip: endgame, players: 4, share: 0.55, margin: 0.02}
