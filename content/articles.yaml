# How the word before the gap in a teacher's sentence meets a word that has an article of its own,
# such as "a pig". Each entry is a pattern. The lists are model-written.
#
# articles: those that a card's word may start with.
# of_one: those of them that name one thing.
# prepositions: those with which a ready deck asks for a card, as in "by bus".
# stays: what suits any noun, so that the word loses its article: "Can you see the pig?"
# gives_way: what suits only some nouns, so that it is left out: "¿Ves el …?" and "una vaca".

en:
  articles: a|an|the|some|your
  of_one: a|an
  prepositions: by
  stays: "the|my|your|his|our|their|whose|\
    (a|an|the|my|your) (favou?rite|big|small|little|new|old|red|blue|green|yellow|black|white|brown)"
  gives_way: any|some
es:
  articles: el|la|los|las|un|una|unos|unas
  of_one: el|la|un|una
  prepositions: en
  stays: mi|tu|su
  gives_way: el|la|los|las|un|una|unos|unas|mis|tus|sus|algún|alguna
fr:
  articles: le|la|les|l['’]|un|une|des|du|de la|de l['’]
  of_one: le|la|l['’]|un|une
  prepositions: en|à|au|aux
  stays: notre|votre
  gives_way: de la|de l['’]|le|la|les|l['’]|un|une|des|du|mon|ma|mes|ton|ta|tes
de:
  # In “Ist das …?”, das is no article.
  articles: der|die|das|den|ein|eine|einen
  of_one: ein|eine|einen
  prepositions: mit
  gives_way: der|die|(?<!ist )das|den|(ein|mein|dein)(e|en)?
