# Written by scripts/figures.py, from 2000 games a figure. See docs/figures.md.
classic:
  fingerprint: c95e4a51691b2137
  asks: {2: 55.8, 3: 54.6, 4: 59.9, 5: 58.6, 6: 57.8}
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
  fingerprint: 04f47636e89e01ab
  asks: {2: 101.1, 3: 123.4, 4: 139.7, 5: 143.0, 6: 147.6}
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
  fingerprint: 09a47f71a4ee4d35
  asks: {3: 23.0, 4: 32.1, 5: 39.7, 6: 46.4}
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
book=color_pair:
  fingerprint: 52188876d9d23e33
  asks: {2: 50.2, 3: 48.4, 4: 53.4, 5: 52.8, 6: 53.4}
  trials:
  - {tip: listen, players: 2, share: 0.62, margin: 0.02}
  - {tip: listen, players: 4, share: 0.812, margin: 0.016}
  - {tip: discreet, players: 2, share: 0.412, margin: 0.02}
  - {tip: discreet, players: 4, share: 0.439, margin: 0.02}
  - {tip: endgame, players: 2, share: 0.513, margin: 0.021}
  - {tip: endgame, players: 4, share: 0.487, margin: 0.02}
'deal={2: 4, 3: 4, 4: 4, 5: 3, 6: 2} book=pair ranks=A-6':
  fingerprint: 503d913b4fb6da06
  asks: {2: 18.6, 3: 15.4, 4: 13.4, 5: 15.9}
  trials: []
ending=first_out:
  fingerprint: e98772528d6387da
  asks: {2: 53.6, 3: 50.2, 4: 52.9, 5: 50.5, 6: 50.3}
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
book=pair ending=first_to_5:
  fingerprint: 07da84e3706587ed
  asks: {2: 11.0, 3: 13.0, 4: 21.7, 5: 23.8, 6: 25.9}
  trials:
  - {tip: listen, players: 2, share: 0.554, margin: 0.022}
  - {tip: listen, players: 4, share: 0.533, margin: 0.022}
  - {tip: discreet, players: 2, share: 0.419, margin: 0.022}
  - {tip: discreet, players: 4, share: 0.274, margin: 0.02}
  - {tip: endgame, players: 2, share: 0.505, margin: 0.022}
  - {tip: endgame, players: 4, share: 0.26, margin: 0.019}
refill=deal:
  fingerprint: 78d6e6c9230ec9c0
  asks: {2: 55.4, 3: 53.7, 4: 59.2, 5: 58.2, 6: 57.6}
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
  fingerprint: fd1b61d5fd94f413
  asks: {3: 108.5, 4: 145.5, 5: 172.4, 6: 191.0}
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
'deal={2: 4} book=pair ask_whom=left go_again=false lucky_fish=false refill=top_up':
  fingerprint: 7ba75d4b692d4753
  asks: {2: 33.4, 3: 32.2, 4: 35.3, 5: 36.5, 6: 39.4}
  trials: []
lucky_fish=false:
  fingerprint: 9c0c6349f972ce74
  asks: {2: 55.6, 3: 54.3, 4: 59.5, 5: 57.9, 6: 57.1}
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
  fingerprint: 65a3f6844e18ddbf
  asks: {2: 53.5, 3: 55.0, 4: 50.1, 5: 45.3, 6: 39.8}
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
  fingerprint: 5fbecf64684b1ca8
  asks: {2: 48.5, 3: 44.3, 4: 47.4, 5: 44.9, 6: 42.8}
  trials:
  - {tip: listen, players: 2, share: 0.589, margin: 0.02}
  - {tip: listen, players: 4, share: 0.711, margin: 0.018}
  - {tip: discreet, players: 2, share: 0.473, margin: 0.02}
  - {tip: discreet, players: 4, share: 0.319, margin: 0.019}
  - {tip: endgame, players: 2, share: 0.516, margin: 0.021}
  - {tip: endgame, players: 4, share: 0.422, margin: 0.02}
refill=5:
  fingerprint: 78d6e6c9230ec9c0
  asks: {2: 55.5, 3: 54.0, 4: 59.2, 5: 58.2, 6: 57.6}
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
'deal={2: 5} refill=top_up':
  fingerprint: 83ec9addd64eda44
  asks: {2: 56.6, 3: 55.3, 4: 53.0, 5: 52.7, 6: 53.9}
  trials:
  - {tip: listen, players: 2, share: 0.514, margin: 0.022}
  - {tip: listen, players: 4, share: 0.794, margin: 0.016}
  - {tip: watch, players: 2, share: 0.539, margin: 0.022}
  - {tip: watch, players: 4, share: 0.51, margin: 0.02}
  - {tip: finish, players: 2, share: 0.496, margin: 0.022}
  - {tip: finish, players: 4, share: 0.238, margin: 0.017}
  - {tip: singles, players: 2, share: 0.455, margin: 0.022}
  - {tip: singles, players: 4, share: 0.241, margin: 0.017}
  - {tip: discreet, players: 2, share: 0.538, margin: 0.022}
  - {tip: discreet, players: 4, share: 0.251, margin: 0.018}
  - {tip: endgame, players: 2, share: 0.516, margin: 0.022}
  - {tip: endgame, players: 4, share: 0.537, margin: 0.02}
