# What a table of words and a table of photos are called, until they are given a title.
en: [Our words, Our pictures]
es: [Nuestras palabras, Nuestras imágenes]
fr: [Nos mots, Nos images]
de: [Unsere Wörter, Unsere Bilder]
