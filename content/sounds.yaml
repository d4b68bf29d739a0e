# What is known of how words sound, beside the English dictionary. It is model-written.

# The sounds, in ARPAbet, that a card such as “k” or “sh” may stand for in English.
labels:
  a: [AE, EY, AA, AO, AH]
  b: [B]
  c: [K, S]
  ch: [CH]
  ck: [K]
  d: [D]
  e: [EH, IY, IH]
  f: [F]
  g: [G, JH]
  h: [HH]
  i: [IH, AY]
  j: [JH]
  k: [K]
  kn: [N]
  l: [L]
  m: [M]
  n: [N]
  o: [AA, AO, OW]
  p: [P]
  ph: [F]
  q: [K]
  qu: [K]
  r: [R]
  s: [S]
  sh: [SH]
  t: [T]
  th: [TH, DH]
  u: [AH, Y]
  v: [V]
  w: [W]
  wh: [W]
  wr: [R]
  x: [Z]
  y: [Y]
  z: [Z]

# Other languages go by their spelling. Each pattern in `said` is replaced in turn, which leaves one
# letter for each sound. `rime` then finds the part that rhymes, from the stressed vowel on.
# With an `unsure_start` or one of the `unsure_ends`, the spelling does not settle the sound.
spelling:
  es:
    said: [[ch, C], ["qu(?=[eiéí])", k], ["c(?=[eiéí])|z", s], [c, k], ["g(?=[eiéí])", j],
      ["gu(?=[eiéí])", g], [ü, u], [ll, y], [v, b], [h, ""], ["y$", i], ["[iu](?=[aeoáéó])", J],
      ["(?<=[aeoáéó])[iu]", J]]
    rime: "[áéíóú].*|[aeiou][^aeiouáéíóú]*[aeiou][ns]?$|[aeiou][^aeiouáéíóú]*$"
    unsure_start: "x"
  fr:
    said: [["(?<=...)er$|ez$|(?<=i)eds?$", é], ["^(.)es$", "\\1é"], ["ets?$", é], ["[sx]$", ""], ["(?<=..)[tdpgz]+$", ""],
      ["(?<=n)c$", ""], [ch, C], [ph, f], [qu, k], ["c(?=[eiyéèê])|ç", s], [c, k], ["g(?=[eiyéèê])", j],
      ["gu(?=[eiéèê])", g], [h, ""], ["y", i], ["(ain|aim|ein|in|im|un|um|(?<=[ié])en)(?![aeiouéèênm])", I],
      ["(an|am|en|em)(?![aeiouéèênm])", A], ["o[nm](?![aeiouéèênm])", O], ["e?au|ô", o], ["o[iî]", Ja],
      ["o[uùû]", U], ["[eœ]u|œ", E], ["(?<=[aeEU])ill?", J], ["a[iî]|ei|[èêë]", é], ["[àâ]", a], ["[îï]", i],
      [û, u], ["(?<=..)e$", ""], ["e(?=[^aeiouéAEIOU]+$)", é], ["(.)\\1", "\\1"]]
    rime: "[aeiouéAEIOU][^aeiouéAEIOU]*$"
    unsure_start: "ch"
    unsure_ends: [er, ille, ent, um, as, is, os, us, it, ut, ac, ic, oc, uc, ef, il]
  de:
    said: [["sch|^s(?=[pt])", S], [ch, C], ["ck|c", k], [qu, kw], ["ph|v", f], [ß, s], [tz, z], ["[ae][iy]", Y],
      ["[eä]u", O], [au, A], [ie, i], [ä, e], [y, ü], ["(?<=.)h", ""], ["(.)\\1", "\\1"], ["d(?=t?$)", t],
      ["b(?=t?$)", p], ["(?<!n)g(?=t?$)", k], [tt, t]]
    rime: "[aeiouöüAOY][^aeiouöüAOY]*(?:e[lnrm]?[nst]?|ik|iC|unk|ung)?$"
    unsure_start: "[vc]"

# One word from each English word family of which a young child knows several. A child is asked for
# one more rhyme only in these. The list is model-written.
word_families: [back, bad, bag, ball, bank, bat, bed, bee, bell, boat, bone, book, bug, cake, can, cap,
  car, chair, cold, cow, cub, day, dog, door, drum, duck, ear, eat, face, fly, game, gate, hand, hen,
  hill, hot, ice, jam, jump, king, lid, light, lip, moon, nest, net, nine, nose, nut, pig, pin, pink,
  rain, ride, seed, sheep, sick, sit, snow, sock, sun, tail, top, wheel, zoo]
