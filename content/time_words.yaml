# Times in words, in English, Spanish, French and German. The list is model-written.
# Letter case, hyphens and a word's final s make no difference.

ignored: [it's, it, is, a, minutes, es, son, minutos, il, est, le, ist, um, minuten]

numbers:
  1: [one, una, une, eins]
  2: [two, dos, deux, zwei]
  3: [three, tres, trois, drei]
  4: [four, cuatro, quatre, vier]
  5: [five, cinco, cinq, fünf]
  6: [six, seis, sechs]
  7: [seven, siete, sept, sieben]
  8: [eight, ocho, huit, acht]
  9: [nine, nueve, neuf, neun]
  10: [ten, diez, dix, zehn]
  11: [eleven, once, onze, elf]
  12: [twelve, doce, douze, zwölf]
  15: [fifteen, quince, quinze, fünfzehn]
  20: [twenty, veinte, vingt, zwanzig]
  25: [twenty-five, veinticinco, vingt-cinq, fünfundzwanzig]
  30: [thirty, treinta, trente, dreißig]
  35: [thirty-five, treinta y cinco, trente-cinq, fünfunddreißig]
  40: [forty, cuarenta, quarante, vierzig]
  45: [forty-five, cuarenta y cinco, quarante-cinq, fünfundvierzig]
  50: [fifty, cincuenta, cinquante, fünfzig]
  55: [fifty-five, cincuenta y cinco, cinquante-cinq, fünfundfünfzig]

# H stands for the hour, which is twelve where there is none, and M for any number of minutes.
after: [M past H, M after H, las H y M, H heures M, midi M, M nach H, H uhr M]
before: [M to H, M till H, las H menos M, M para las H, H heures moins M, midi moins M, M vor H]

# By their minutes from the hour that they name.
phrases:
  0: [H o'clock, noon, midday, midnight, las H, las H en punto, mediodía, medianoche, H heures, midi,
    minuit, H uhr]
  5: [H oh five]
  15: [quarter past H, quarter after H, H fifteen, las H y cuarto, H heures et quart, midi et quart,
    viertel nach H]
  30: [half past H, H thirty, las H y media, H heures et demie, midi et demi, minuit et demi]
  45: [H forty-five]
  -15: [quarter to H, quarter till H, las H menos cuarto, cuarto para las H, H heures moins le quart,
    midi moins le quart, viertel vor H, dreiviertel H]
  -25: [fünf nach halb H]
  -30: [halb H]
  -35: [fünf vor halb H]
  -45: [viertel H]
