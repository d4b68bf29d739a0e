# Times in words, in English, Spanish, French and German. The list is model-written.
# Letter case, hyphens and a word's final s make no difference.

ignored: [it's, it, is, a, minutes, es, son, minutos, il, est, le, ist, um, minuten, un]

numbers:
  1: [one, una, une, eins, ein]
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
  13: [thirteen, trece, treize, dreizehn]
  14: [fourteen, catorce, quatorze, vierzehn]
  15: [fifteen, quince, quinze, fünfzehn]
  16: [sixteen, dieciséis, seize, sechzehn]
  17: [seventeen, diecisiete, dix-sept, siebzehn]
  18: [eighteen, dieciocho, dix-huit, achtzehn]
  19: [nineteen, diecinueve, dix-neuf, neunzehn]
  20: [twenty, veinte, vingt, zwanzig]
  21: [twenty-one, veintiuna, vingt et une, einundzwanzig]
  22: [twenty-two, veintidós, vingt-deux, zweiundzwanzig]
  23: [twenty-three, veintitrés, vingt-trois, dreiundzwanzig]
  24: [twenty-four, veinticuatro, vingt-quatre, vierundzwanzig]
  25: [twenty-five, veinticinco, vingt-cinq, fünfundzwanzig]
  30: [thirty, treinta, trente, dreißig]
  35: [thirty-five, treinta y cinco, trente-cinq, fünfunddreißig]
  40: [forty, cuarenta, quarante, vierzig]
  45: [forty-five, cuarenta y cinco, quarante-cinq, fünfundvierzig]
  50: [fifty, cincuenta, cinquante, fünfzig]
  55: [fifty-five, cincuenta y cinco, cinquante-cinq, fünfundfünfzig]

# H stands for the hour, and M for any number of minutes. Each phrase is listed by its minutes from
# the hour that it names.
with_a_number:
  after: [M past H, M after H, las H y M, las H M, H heures M, M nach H, H uhr M]
  before: [M to H, M till H, las H menos M, M para las H, H heures moins M, M vor H]
  phrases:
    0: [H o'clock, las H, las H en punto, H heures, H heures pile, H uhr]
    5: [H oh five]
    10: [H ten]
    15: [quarter past H, quarter after H, H fifteen, las H y cuarto, H heures et quart, viertel nach H]
    20: [H twenty]
    25: [H twenty-five]
    30: [half past H, half H, H thirty, las H y media, H heures et demie]
    35: [H thirty-five]
    40: [H forty]
    45: [H forty-five]
    50: [H fifty]
    55: [H fifty-five]
    -15: [quarter to H, quarter till H, las H menos cuarto, cuarto para las H, H heures moins le quart,
      viertel vor H, dreiviertel H, drei viertel H]
    -20: [zehn nach halb H]
    -25: [fünf nach halb H]
    -30: [halb H]
    -35: [fünf vor halb H]
    -40: [zehn vor halb H]
    -45: [viertel H]
# A phrase with one of these may count the hours up to 24.
up_to_24: [heure, uhr, la]

names:
  0: [midnight, twelve midnight, medianoche, la medianoche, minuit, mitternacht]
  12: [noon, midday, twelve noon, mediodía, el mediodía, midi, mittag]
with_a_name:
  after: [M past H, H M, M nach H]
  before: [M to H, H moins M, M vor H]
  phrases:
    0: [H]
    15: [quarter past H, H et quart]
    30: [half past H, H et demi]
    -15: [quarter to H, H moins le quart]

# Endings that say which half of the day is meant.
halves:
  am: [am, a.m., in the morning, de la mañana, de la madrugada, du matin, morgens, am morgen, früh,
    vormittags, am vormittag]
  pm: [pm, p.m., in the afternoon, in the evening, de la tarde, de l'après-midi, du soir, nachmittags,
    am nachmittag, abends, am abend]
  either: [at night, de la noche, nachts, in der nacht, del mediodía, mittags]
