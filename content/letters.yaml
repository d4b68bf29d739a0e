# What the practice tasks know about letters. The lists are model-written.

# Letters that can stand for the same first sound. A child is never asked to choose between them.
sound_alike: [ckq, csz, gj, jy, jx, fv, bv, vw, aeiouy]

# A word that starts so does not start with the sound of its first letter, in one of our languages.
unheard_starts: [ch, sh, th, ph, wh, kn, gn, wr, ps, sch, hou, hon, ll, eu, ei, au, oi, ou, one, eye]

# Slips in spelling, the likeliest first: a pattern, and what a child writes in its place.
slips:
  - ['([b-df-hj-np-tv-z])\1', '\1']
  - [ie, ei]
  - ['(?<=.)ei', ie]
  - ['^([gk](?=n)|w(?=r))', '']
  - ['(?<=m)[bn]$', '']
  - [ph, f]
  - [wh, w]
  - [ck, k]
  - [dge, ge]
  - [ight, ite]
  - ['(?<=.)c(?=[eiy])', s]
  - ['(?<=.{3})[ei](?=[^aeiou]+[aeiouy]?[^aeiou]*[ey]?$)', a]
  - ['(?<=.{3})[ao](?=[^aeiou])', e]
  - [ea, ee]
  - [ee, ea]
  - [ai, ay]
  - ['ay', ai]
  - ['(?<=[aeiou])([bcdflmnprst])(?=[aeiouy]|$)', '\1\1']
  - ['(?<=.[^aeiou])e$', '']
  - [ou, ow]
  - ['(?<=.)y$', ee]
  - ['(?<=.)o', u]
  - ['(?<=.)u', o]
  - ['(?<=.)i', e]
  - ['(?<=.)e', i]
  - ['(?<=.)a', e]
  - ['(?<=.)([aeiou])([^aeiou])(?=.)', '\2\1']
  - ['(?<=[^aeiou])$', e]

# The dictionary has these, mostly as surnames, but to a child they are slips over a silent letter.
only_slips: [clim, crum, lim, naw, nead, nee, neel, nock, nome, reck, ren, riggle, rist, riter, rong, solem, thum]

# No near miss of a word may have one of these in it, however it is spelled.
never_printed: [anal, anus, arsch, arse, ass, bich, bitch, bite, boob, caca, cac, cok, con, coño, crap, cul,
  cum, cunt, dick, fag, fik, fok, fotz, fuk, hure, jode, kack, kot, merd, mierd, nazi, neg, nig, nutt,
  pede, pédé, pedo, pene, penis, pis, poll, poo, porn, pus, put, rape, schei, sex, shit, slut, suk, tet, tit, twat, wank]
