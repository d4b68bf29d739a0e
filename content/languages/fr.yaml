# This translation is model-written.
code: fr
name: Français
paper: a4
names: [Léa, Noé, Inès, Omar, Jade, Tom, Maya, Hugo]

# Elision. An accent makes no difference. H and Y elide only in the beginnings listed, which gives
# d’Hugo and d’Yves, but de Hans and de Yanis.
sound_changes:
  - word: de
    becomes: d’
    before: [a, e, i, o, u, æ, œ, yl, ys, yv, hadr, harm, he, hip, hon, hor, hub, hug, hya]
    unless: [hea, hed, hei, oua, oui]
  - word: que
    becomes: qu’
    before: [a, e, i, o, u, æ, œ, yl, ys, yv, hadr, harm, he, hip, hon, hor, hub, hug, hya]
    unless: [hea, hed, hei, oua, oui]
  - {word: le, becomes: l’, before: [a, e, i, o, u]}
  - {word: du, becomes: de l’, before: [a, e, i, o, u]}

# Any message may use these. {book} stands for the game’s own: a pair if it has two cards, a family
# in a deck of families, a book if it has four cards, and otherwise a set. {go_fish} is what a player
# with no match says: the message talk.go_fish, or talk.no in a game with no pond.
# The forms: `text` is the bare noun, `many` its plural, `a` has un or une, and `the` has le, la
# or l’. `gender` is f for a feminine noun, and anything else is masculine.
terms:
  pond: {text: pioche, the: la pioche}
  book: {text: famille, many: familles, a: une famille, the: la famille, gender: f}
  pair: {text: paire, many: paires, a: une paire, the: la paire, gender: f}
  family: {text: famille, many: familles, a: une famille, the: la famille, gender: f}
  set: {text: famille, many: familles, a: une famille, the: la famille, gender: f}
  four: {text: famille, many: familles, a: une famille, the: la famille, gender: f}

messages:
  # Numbers, lists and cards
  number.1: un
  number.2: deux
  number.3: trois
  number.4: quatre
  number.5: cinq
  number.6: six
  list.comma: "{first}, {last}"
  list.semicolon: "{first} ; {last}"
  list.and: "{first} et {last}"
  list.either: "{first} ou {last}"
  list.span: {text: "{first} à {last}", short: "{first}–{last}"}
  rank.A: {text: as, index: A}
  rank.2: "2"
  rank.3: "3"
  rank.4: "4"
  rank.5: "5"
  rank.6: "6"
  rank.7: "7"
  rank.8: "8"
  rank.9: "9"
  rank.10: "10"
  rank.J: {text: valet, many: valets, index: V}
  rank.Q: {text: dame, many: dames, index: D, gender: f}
  rank.K: {text: roi, many: rois, index: R}
  rank.X: {text: joker, many: jokers, index: Jo}
  suit.S: pique
  suit.H: cœur
  suit.D: carreau
  suit.C: trèfle
  suit.R: joker rouge
  suit.B: joker noir
  card.joker.R: le joker rouge
  card.joker.B: le joker noir
  card.exact: {by: value.gender, f: "la {value} de {suit}", other: "le {value} de {suit}"}
  card.counted:
    by: count
    one: {by: value.gender, f: "une {value}", other: "un {value}"}
    other: "{count.word} {value.many}"
  card.some: {by: count, one: une carte, other: "{count.word} cartes"}
  want.any: des {value.many}
  want.one: {by: value.gender, f: "une {value}", other: "un {value}"}
  want.red: l’autre {value} rouge
  want.black: {by: value.gender, f: "l’autre {value} noire", other: "l’autre {value} noir"}
  want.joker: l’autre {value}
  want.number: un {number}
  want.family: une carte « {word} »
  card.word: « {word} »
  card.in_family:
    by: book.gender
    f: "{what} de {book.the} « {family} »"
    other: "{what} du {book} « {family} »"
  card.drawing: l’image de {word}
  card.picture: l’image « {word} »
  card.time: "{time}"
  card.with_time: la carte {time}
  card.with_amount: la carte {amount}

  # What the players say
  talk.ask: As-tu {what} ?
  talk.yes: Oui, tiens.
  talk.go_fish: Pioche !
  talk.no: Non, dommage !
  talk.plain_yes: Oui.
  talk.plain_go_fish: Non. Pioche !
  talk.plain_no: Non.
  talk.lucky: J’ai ce que j’ai demandé !
  talk.book: J’ai {book.a} !
  talk.your_turn: C’est à toi.

  # Titles
  title.game: La pêche
  title.document: "La pêche : {edition}"
  variant.classic: Classique
  variant.pairs: Paires
  variant.ask-by-suit: Avec le symbole
  variant.no-lucky-fish: Sans bonne pioche
  variant.redraw: Repioche
  variant.fresh-hand: Nouvelle main
  variant.bicycle: Règles Bicycle
  variant.pagat: Règles Pagat
  variant.first-out: Premier à finir
  variant.authors: Authors
  variant.happy-families: Jeu des familles
  variant.color-pairs: Rouge ou noir
  variant.top-up: Main pleine
  variant.first-to-five: Premier à cinq
  variant.first-game: Première partie
  variant.language-class: Cours de langue
  variant.exact: Carte précise
  variant.house: Règles maison
  title.rules: Les règles
  title.pack: Une séance complète
  title.flowchart: Un tour de jeu
  title.examples: Exemples
  title.guide: "La pêche : le guide"
  title.picture-rules: En images
  title.table-cards: Aide-mémoire
  title.worksheet: Exercices
  title.answers: Corrigé
  title.experiment: Une expérience aléatoire
  title.experiment-answers: Corrigé de l’expérience
  title.scores: Les points
  title.lesson: Fiche de séance
  title.slides: Diapositives
  title.slide-notes: Notes des diapositives
  title.cards: Cartes
  title.phrases: Ce que je dis
  title.recording: Mes {book.many}
  title.sets: Liste des {book.many}
  title.progress: Progrès
  title.large-print: Gros caractères
  title.practice: Je m’entraîne
  title.practice-answers: Corrigé de la fiche
  title.sums: Faire {total}
  about.rules: Tout le jeu sur une page
  about.flowchart: Une affiche qui montre tout le tour
  about.examples: Un exemple expliqué pour chaque situation
  about.guide: Les règles complètes, avec questions, astuces et variantes
  about.picture-rules: Le tour en images, pour les enfants qui ne lisent pas encore
  about.table-cards: Un aide-mémoire à découper pour chaque joueur
  about.worksheet: Une fiche de six questions illustrées
  about.answers: Le corrigé des exercices
  about.experiment: Prévoir une probabilité, distribuer, compter et comparer
  about.experiment-answers: Le corrigé de l’expérience
  about.scores: Une feuille de points, avec les totaux
  about.lesson: Une page pour préparer la séance
  about.slides: Une vraie partie, pas à pas, à montrer à toute la classe
  about.slide-notes: Ce qu’il faut dire à chaque diapositive
  about.cards: Les cartes, à imprimer et à découper
  about.phrases: Les phrases à dire, et un tableau pour demander en montrant du doigt
  about.recording: Une page où chacun note ses {book.many}
  about.sets: La liste des cartes qui vont ensemble, pour vérifier et cocher
  about.progress: Le suivi d’un élève, avec une colonne par date
  about.large-print: Les règles en gros caractères
  about.practice: Des exercices sur les mots, les calculs ou les notions du jeu
  about.practice-answers: Le corrigé de ces exercices
  about.pack: Une fiche de séance et toutes ses pages
  embed.title: Comment jouer à la pêche
  embed.link: Ouvrir sur une page à part
  embed.how_to_print: Pour l’imprimer, ouvrez‑le sur une page à part avec le lien ci-dessous.
  page.credit: "Images : OpenMoji (openmoji.org), CC BY-SA 4.0"
  page.credit.altered: (transformées en dessins au trait)
  page.credit.patterned: (avec des motifs ajoutés)
  page.one_language: Ces cartes ne fonctionnent qu’en {language}.
  page.other_drawings: D’autres dessins de la même quantité sont justes aussi.
  page.picture_names: "On dit : {words}."
  page.blank: Cette page est volontairement laissée blanche.
  fact.minutes: "{minutes.short} min"
  fact.players: "{players.short} joueurs"
  fact.ages: Dès {age} ans
  fact.ages.between: "{ages.short} ans"
  heading.setup: Avant de jouer
  heading.turn: À ton tour
  heading.example: {by: turns, one: Regarde un tour, other: "Regarde {turns.word} tours"}
  heading.example.later: Plus tard dans la partie
  heading.what_if: Et si…
  heading.end: Qui gagne ?
  heading.notes: "Pour notre classe :"
  heading.changes: "Par rapport au jeu classique :"

  # The goal
  goal.most: Pour gagner, fais le plus de {book.many} !
  goal.first_to:
    by: needed
    one: Fais {book.a} avant les autres !
    other: Fais {needed} {book.many} avant les autres !
  goal.first_out: Pose toutes tes cartes avant les autres !
  book.standard: >-
    **{Book.a}**, ce sont les quatre cartes avec le même nombre ou la même lettre (A pour as,
    V pour valet, D pour dame, R pour roi).
  book.pair: >-
    **{Pair.a}**, c’est deux cartes avec le même nombre ou la même lettre (A pour as,
    V pour valet, D pour dame, R pour roi).
  book.alike: "**{Book.a}**, c’est {count.word} cartes avec le même nombre ou la même lettre."
  book.color_pair: >-
    **{Pair.a}**, c’est deux cartes **de la même couleur**, avec le même nombre ou la même lettre.
    Cœur et carreau sont rouges. Pique et trèfle sont noirs.
  book.letter: {by: value.gender, f: "{value.index} est la {value}", other: "{value.index} est le {value}"}
  book.letters: "{letters}."
  book.jokers: Les deux jokers font {pair.a} et ne vont avec rien d’autre. Si tu en as un, tu peux demander l’autre.
  book.ace: L’as (A) vaut 1.
  book.copies: "**{Book.a}**, c’est {count.word} cartes avec le même mot."
  book.matches: "**{Book.a}**, c’est {count.word} cartes qui vont ensemble, comme ici."
  book.shared: >-
    **{Book.a}**, c’est {count.word} cartes qui vont ensemble, une de chaque sorte, comme sur
    l’image. Deux cartes de la même sorte ne font pas {book.a}.
  book.shared.example: Donc {one} et {other} ne font pas {book.a}.
  book.pictures: "**{Book.a}**, c’est {count.word} cartes avec la même image."
  book.picture_sets: "**{Book.a}**, c’est {count.word} images qui vont ensemble, comme ici."
  book.sums: "**{Book.a}**, c’est deux nombres qui font **{total}**."
  book.families: >-
    **{Book.a}**, c’est {count.word} cartes avec le même titre. Chaque carte nomme les autres.
  book.ask: "Si tu as {card}, dis : **{question}**"
  book.ask.by_cards: On ne répond oui que si on a la bonne carte.
  book.own: "**{Book.a}**, c’est {text}."
  book.one_of_each: Il faut une carte de chaque sorte, comme sur l’image.
  book.rounded: Certains nombres sont arrondis.
  book.suits: "Voici les symboles :"

  # Why cards match
  match.same: des cartes identiques
  match.rhyme: des mots qui riment
  match.rhyme.set: "**{Book.a}**, c’est {count.word} mots qui riment."
  match.rhyme.rule: Lis une de **tes cartes** et demande un mot qui rime.
  match.rhyme.brief: Demande une rime pour ton mot.
  match.rhyme.want: un mot qui rime avec {word}
  match.rhyme.join: Relie les mots qui riment.
  match.rhyme.add: Écris un autre mot qui rime.
  match.rhyme.sort: Dis les mots, puis écris chacun sous sa rime.
  match.rhyme.choose: Dis les mots, puis entoure celui qui rime.
  match.rhyme.odd: Dans chaque cadre, barre le mot qui ne rime pas.
  match.rhyme.aim: entendre et dire quels mots riment.
  match.first-sound: le même premier son
  match.first-sound.set: "**{Book.a}**, c’est {count.word} cartes qui commencent par le même son."
  match.first-sound.rule: >-
    Nomme une de **tes cartes** et demande un mot qui commence par le même son.
  match.first-sound.brief: Demande le premier son de ta carte.
  match.first-sound.want: un mot qui commence comme {word}
  match.first-sound.join: Relie ce qui commence par le même son.
  match.first-sound.add: Écris un autre mot qui commence par le même son.
  match.first-sound.sort: Écris chaque mot sous son premier son.
  match.first-sound.choose: Entoure ce qui commence par le même son.
  match.first-sound.odd: Dans chaque cadre, barre ce qui commence par un autre son.
  match.first-sound.aim: reconnaître le premier son d’un mot.
  match.first-letter.set:
    by: count
    2: "**{Book.a}**, c’est un mot et sa première lettre."
    other: "**{Book.a}**, c’est {count.word} cartes : des mots et leur première lettre."
  match.first-letter.rule: >-
    Dis la première lettre d’une de **tes cartes**. Une lettre seule compte aussi.
  match.first-letter.want: une carte qui commence par {what}
  match.first-letter.join: Relie chaque carte à sa première lettre.
  match.first-letter.write: Écris sa première lettre.
  match.first-letter.choose: Entoure sa première lettre.
  match.named-sound.set:
    by: count
    2: "**{Book.a}**, c’est un mot et son premier son."
    other: "**{Book.a}**, c’est {count.word} cartes : des mots et leur premier son."
  match.named-sound.rule: Dis le premier son d’une de **tes cartes**. Un son seul compte aussi.
  match.named-sound.want: une carte qui commence par le son {what}
  match.named-sound.join: Relie chaque carte à son premier son.
  match.opposite: des contraires
  match.opposite.set:
    by: count
    2: "**{Book.a}**, c’est deux contraires."
    other: "**{Book.a}**, c’est {count.word} cartes : un mot et ses contraires."
  match.opposite.rule: Lis une de **tes cartes** et demande le contraire.
  match.opposite.brief: Demande le contraire de ton mot.
  match.opposite.want: le contraire de {word}
  match.opposite.join: Relie les contraires.
  match.opposite.choose: Entoure le contraire.
  match.opposite.write: Écris le contraire.
  match.opposite.aim: dire le contraire de chaque mot.
  match.letter: une majuscule et sa minuscule
  match.letter.set: "**{Book.a}**, c’est une majuscule et sa minuscule."
  match.letter.rule: Dis une lettre. Tu **dois** l’avoir, en majuscule ou en minuscule.
  match.letter.brief: Demande une lettre que tu as.
  match.letter.want: la lettre {what}
  match.letter.join: Relie chaque majuscule à sa minuscule.
  match.letter.choose: Entoure la même lettre.
  match.letter.write: Écris la majuscule ou la minuscule qui correspond.
  match.letter.aim: nommer chaque lettre, en majuscule et en minuscule.
  match.time: la même heure
  match.time.set: "**{Book.a}**, c’est {count.word} cartes qui indiquent la même heure."
  match.time.rule: Dis une heure. Une de tes cartes **doit** l’indiquer.
  match.time.brief: Demande une heure que tu as.
  match.time.want: une carte qui indique {what}
  match.time.join: Relie ce qui indique la même heure.
  match.time.choose: Entoure la même heure.
  match.time.aim: lire et dire l’heure.
  match.value: la même valeur
  match.value.set: "**{Book.a}**, c’est {count.word} cartes qui ont la même valeur."
  match.value.rule: Dis combien vaut une de **tes cartes** et demande la même valeur.
  match.value.brief: Demande la valeur de ta carte.
  match.value.want: une carte qui vaut {what}
  match.value.join: Relie ce qui a la même valeur.
  match.value.choose: Entoure ce qui a la même valeur.
  match.value.odd: Dans chaque cadre, barre ce qui n’a pas la même valeur.
  match.value.aim: trouver la valeur de chaque carte et ce qui lui est égal.
  match.picture: un mot et son image
  match.picture.set: "**{Book.a}**, c’est un mot et son image."
  match.picture.rule: Dis un mot. Tu **dois** avoir ce mot ou son image. La question est la même.
  match.picture.brief: Dis le mot de ta carte.
  match.picture.join: Relie chaque image à son mot.
  match.picture.choose: Entoure le mot qui va avec chaque image.
  match.picture.write: Écris le mot qui va avec chaque image.
  match.picture.aim: lire chaque mot et reconnaître son image.
  match.translation: un mot et sa traduction
  match.translation.set:
    by: count
    2: "**{Book.a}**, c’est un mot et sa traduction."
    other: "**{Book.a}**, c’est {count.word} cartes pour un même mot, en plusieurs langues."
  match.translation.rule: Choisis une de **tes cartes**. Dis le mot dans la langue de l’exemple.
  match.translation.brief: Dis ton mot dans la langue étudiée.
  match.translation.join: Relie chaque mot à sa traduction.
  match.translation.choose: Entoure la traduction.
  match.translation.write: Écris la traduction.
  match.translation.aim: associer chaque mot à sa traduction et le dire à voix haute.
  match.languages.set:
    by: count
    2: "**{Book.a}**, c’est le même mot en deux langues : {languages}."
    other: "**{Book.a}**, c’est {count.word} cartes pour le même mot ({languages})."
  match.languages.rule: >-
    Choisis une de **tes cartes**. Dis le mot **en {language}**, quelle que soit la carte qui te
    manque.
  match.languages.brief: Demande ton mot en {language}.
  match.meaning: un mot et ce qui va avec
  match.meaning.set:
    by: count
    2: "**{Book.a}**, c’est un mot et ce qui va avec."
    other: "**{Book.a}**, c’est {count.word} cartes : un mot et ce qui va avec."
  match.meaning.rule: Dis un mot. Tu **dois** avoir ce mot ou une carte qui va avec.
  match.meaning.brief: Dis le mot de ta carte.
  match.meaning.join: Relie chaque mot à ce qui va avec.
  match.meaning.write: Écris le mot qui correspond.
  match.partner: des cartes qui vont ensemble
  match.any-partner.rule: Nomme une de **tes cartes** et demande ce qui va avec.
  match.any-partner.want: une carte qui va avec {word}
  match.picture-partner.want: une image qui va avec {word}

  # Setting up
  setup.need: Mélange un jeu de {count} cartes, sans les jokers.
  setup.need_jokers: Mélange un jeu de {count} cartes, avec les deux jokers.
  setup.only:
    by: first.gender
    f: Prends seulement les cartes **de la {first} au {last}**.
    other:
      by: last.gender
      f: Prends seulement les cartes **du {first} à la {last}**.
      other: Prends seulement les cartes **du {first} au {last}**.
  setup.take_out: Prends un jeu de 52 cartes et **enlève les {cards}**.
  setup.shuffle: Mélange les {count} cartes, sans les jokers.
  setup.shuffle_jokers: Mélange les {count} cartes, avec les deux jokers.
  setup.need_deck: Mélange les {count} cartes de ce jeu.
  setup.deal: "Distribue {sizes}."
  deal.each: {by: count, one: "**1 carte à chacun**", other: "**{count} cartes à chacun**"}
  deal.each_for:
    by: count
    one: "**1 carte à chacun** pour {players} joueurs"
    other: "**{count} cartes à chacun** pour {players} joueurs"
  setup.pond: "Pose le reste en tas, face cachée : c’est **{pond.the}**."
  setup.deal_all: Distribue **toutes les cartes**.
  setup.uneven: Certains auront peut-être une carte de plus.
  setup.secret: Tes cartes forment ta **main**. Cache‑les bien.
  setup.open: Tes cartes forment ta **main**. Laisse‑les **visibles**.
  setup.books: Pose tes {book.many}, si tu en as.
  setup.first.youngest: Le plus jeune commence.
  setup.first.dealers_left: Le joueur à gauche de celui qui distribue commence.

  # The boxes of the turn: their titles, and the rule in each
  step.ask.anyone: Demande au joueur de ton choix.
  step.ask.left: Demande à ton voisin de gauche.
  step.top_up: Complète ta main.
  step.catch: Ça mord !
  chart.go_fish: « {go_fish} »
  step.lucky: Bonne pioche !
  step.over: Ton tour est fini.
  turn.top_up: >-
    Avant chaque demande, pioche jusqu’à avoir {cards}, tant qu’il en reste. Ensuite seulement, pose
    tes {book.many} et complète encore.
  turn.whom.leeway: Saute ceux qui n’ont plus de cartes. Si {pond.the} est vide, demande à qui tu veux.
  turn.ask.standard: Dis un nombre ou une lettre. Tu **dois** l’avoir dans ta main.
  turn.ask.copies: Dis un mot. Tu **dois** avoir ce mot dans ta main.
  turn.ask.matches: Choisis une de **tes cartes**. Nomme celle qui va avec.
  turn.ask.pictures: Dis quelle image tu veux. Tu **dois** avoir la même dans ta main.
  turn.ask.picture_sets: Dis ce que tu vois sur une de tes cartes. Toute image qui va avec elle convient.
  turn.ask.sums: Dis un nombre. Il **doit** faire {total} avec une de tes cartes.
  turn.ask.families: Dis un titre. Tu **dois** avoir une carte qui a ce titre.
  turn.ask.face:
    by: book.gender
    f: Nomme une seule carte qui te manque. Tu **dois** en avoir une de la même {book}.
    other: Nomme une seule carte qui te manque. Tu **dois** en avoir une du même {book}.
  turn.ask.card: >-
    Nomme une seule carte, avec son symbole. Tu **dois** en avoir une autre avec ce nombre ou cette
    lettre.
  turn.ask.partner: Nomme la carte qui te manque pour faire {pair.a}. Tu **dois** avoir l’autre.
  turn.take.all: L’autre **doit** te donner **toutes** les cartes qui conviennent.
  turn.take.one: L’autre **doit** te donner une seule de ces cartes.
  turn.take.it: L’autre **doit** te la donner.
  turn.lay_it: Pose {book.the}.
  turn.lay_if: Si tu peux, pose {book.a}.
  turn.again: "**Rejoue.**"
  turn.again.left: "**Rejoue.**"
  turn.pass_left: "**Ton tour est fini.** Ton voisin de gauche joue."
  turn.fish: Prends une carte dans {pond.the}.
  turn.miss: L’autre dit cela s’il n’a pas ce que tu demandes. Il n’y a rien à piocher.
  turn.show: Montre la carte.
  turn.not_lucky: Si tu as pioché, garde la carte.
  turn.lay_other: Si tu peux, pose {book.a}.
  turn.keep: >-
    Si tu peux, pose {book.a}. Sinon, garde la carte. Tu ne rejoues pas, même si c’est la carte
    demandée.
  turn.next.left: Ton voisin de gauche joue.
  turn.next.asked: Celui qui t’a répondu joue ensuite.
  turn.books:
    by: book.gender
    f: Pose tout de suite chaque {book}, face visible. Elle reste sur la table.
    other: Pose tout de suite chaque {book}, face visible. Il reste sur la table.

  # The questions at the foot of a box, and the arrows
  chart.has_any: L’autre en a-t-il ?
  chart.has_it: L’autre a-t-il cette carte ?
  chart.is_lucky.rank: C’est ce que tu as demandé ?
  chart.is_lucky.card: C’est la carte demandée ?
  chart.is_lucky.partner: C’est la carte demandée ?
  chart.yes: oui
  chart.no: non
  chart.again: rejoue
  chart.spoken.yes: "(Si oui : {box})"
  chart.spoken.no: "(Si non : {box})"
  chart.spoken.then: "(Ensuite : {box})"

  # The turn in brief, on table cards
  brief.top_up: Complète ta main.
  brief.left: Tourne‑toi vers ta gauche.
  chart.ask.standard: Demande un nombre ou une lettre que tu as.
  chart.ask.copies: Demande un mot que tu as.
  chart.ask.matches: Demande ce qui va avec ta carte.
  chart.ask.pictures: Demande une image que tu as.
  chart.ask.picture_sets: Demande une image qui va avec la tienne.
  chart.ask.sums: Demande ce qui manque pour faire {total}.
  chart.ask.families: Demande un titre que tu as.
  chart.ask.card: Demande une carte qui te manque.
  chart.take.all: Oui ? Prends‑les toutes.
  chart.take.one: Oui ? Prends‑en une.
  chart.take.it: Oui ? Prends‑la.
  brief.again: Rejoue.
  brief.lucky: Tu l’as piochée ?
  brief.not_lucky: Sinon, garde‑la.
  brief.books: Pose chaque {book} que tu fais.
  chart.draw: Prends une carte.
  chart.show: Montre‑la.
  chart.keep: Garde‑la.
  chart.pass.left: Ton voisin de gauche joue.
  chart.pass.asked: Celui qui t’a répondu joue ensuite.

  # What if… Each question goes on from the heading.
  if.hand_empty: … je n’ai plus de cartes ?
  if.gave_last: … je donne ma dernière carte ?
  if.gave_last.answer: Cela ne te fait pas gagner.
  if.hand_empty.draw:
    by: asks
    one: On ne peut rien te demander. À ton tour, pioche d’abord {cards}.
    other: On ne peut rien te demander. Pioche {cards} juste avant de demander, même en plein tour.
  if.hand_empty.draw_several:
    by: asks
    one: >-
      On ne peut rien te demander. À ton tour, pioche d’abord {cards}. S’il en reste moins, prends
      tout.
    other: >-
      On ne peut rien te demander. Pioche {cards} juste avant de demander, même en plein tour. S’il
      en reste moins, prends tout.
  if.hand_empty.then_lay: Pose ensuite tes {book.many}. Ne repioche que si ta main est vide.
  if.hand_empty.wait: À ton tour, complète ta main. D’ici là, on ne peut rien te demander.
  if.hand_empty.no_pond: Si {pond.the} est vide aussi, tu ne joues plus.
  if.hand_empty.out: Tu ne joues plus et on ne peut rien te demander. Tes {book.many} restent sur la table.
  if.hand_empty.passes: Ton tour passe alors à ton voisin de gauche.
  if.hand_empty.can_win: "Tes {book.many} comptent : tu peux encore gagner."
  if.hand_empty.cannot_win: Hors du jeu, tu ne peux plus gagner.
  refill.deal: autant de cartes qu’au début
  if.pond_empty: … {pond.the} est vide ?
  if.pond_empty.answer: On continue.
  if.pond_empty.miss: Après « {go_fish} », ne prends rien et va à l’étape {number}.
  if.no_rival: … les autres n’ont plus rien ?
  if.no_rival.answer: Ton tour passe à ton voisin de gauche.
  if.run_out: … une main ou {pond.the} est vide ?
  if.three_alike: … j’ai trois cartes pareilles ?
  if.three_alike.answer: Poses‑en deux, gardes‑en une. Avec quatre, tu fais deux {pair.many}.
  if.spare: … je reçois des cartes en trop ?
  if.spare.answer: Pose les {pair.many} que tu peux faire, et garde le reste.
  if.bad_ask: … ma demande est interdite ?
  if.bad_ask.answer: Elle ne compte pas. Recommence.

  # The end
  end.all_books: On joue jusqu’à ce que les **{count} {book.many}** soient sur la table.
  end.hand_or_pond_empty: On s’arrête dès qu’**une main ou {pond.the} est vide**.
  end.first_to:
    by: needed
    one: On s’arrête dès qu’un joueur a **{book.a}**, même avant le premier tour.
    other: On s’arrête dès qu’un joueur a **{needed} {book.many}**, même avant le premier tour.
  end.out_of_reach: Sinon, on joue jusqu’à la dernière carte.
  end.first_out: Le premier qui **pose ses dernières cartes** en faisant {book.a} gagne, et on s’arrête.
  end.last_book:
    by: book.gender
    f: "{Book.a} faite avec la dernière carte compte aussi."
    other: "{Book.a} fait avec la dernière carte compte aussi."
  end.most: Celui qui a le plus de {book.many} gagne.
  end.tie: À égalité, on gagne ensemble.
  end.out_in_deal: Tous ceux qui y arrivent dès la distribution gagnent ensemble.
  end.in_the_deal: À {players} joueurs, on gagne presque toujours dès la distribution.

  # How a rule differs from classic
  change.none: Ce sont les règles habituelles, à la base de toutes les autres.
  change.deal: "On distribue {sizes}."
  change.deal_all: On distribue toutes les cartes.
  change.first_player: Le joueur à gauche de celui qui distribue commence.
  change.book: On fait des {pair.many}, pas des groupes de {count.word}.
  change.color_pair: On fait des {pair.many} de deux cartes de même couleur.
  change.ranks:
    by: first.gender
    f: On ne prend que les cartes de la {first} au {last}.
    other:
      by: last.gender
      f: On ne prend que les cartes du {first} à la {last}.
      other: On ne prend que les cartes du {first} au {last}.
  change.jokers: On joue avec les jokers.
  change.hands: On joue cartes visibles.
  change.ask_whom: Tant qu’on peut piocher, on demande à son voisin de gauche.
  change.ask_for: On demande une carte précise.
  change.hand_over: On donne une seule carte, même si on en a plusieurs.
  change.go_again: On ne rejoue pas quand on reçoit la carte demandée.
  change.lucky_fish: On ne rejoue pas si on pioche la carte demandée.
  change.next_player: Celui qui dit « {go_fish} » joue ensuite.
  change.refill: Quand on n’a plus rien en main, on pioche {cards}.
  change.top_up: On complète sa main avant chaque demande.
  change.first_to:
    by: needed
    one: On s’arrête dès qu’un joueur a {book.a}.
    other: On s’arrête dès qu’un joueur a {needed} {book.many}.
  change.hand_or_pond_empty: On s’arrête dès qu’une main ou {pond.the} est vide.
  change.first_out: Le premier qui pose toutes ses cartes gagne.

  # Labels in pictures, and their text alternatives
  label.hand: Main de {name}
  label.no_cards: aucune carte
  label.laid: sur la table
  label.book_down: "{book.a}"
  label.pond: "{pond.the}"
  label.pond_top: sur {pond.the}
  label.pond_count:
    by: count
    0: "{Pond.the} est vide."
    one: Il y a {count} carte dans {pond.the}.
    other: Il y a {count} cartes dans {pond.the}.
  label.needed: ce qui manque à {name} pour compléter {book.a}
  label.before: Avant
  label.after: Après
  label.name: Prénom
  label.allows_key: La flèche montre la carte qui permet la demande.
  label.new_key: La nouvelle carte a un bord épais.
  label.more_key:
    by: count
    one: "+{count} veut dire une carte de plus."
    other: "+{count} veut dire {count} cartes de plus."
  alt.fish: Un poisson qui sourit
  alt.hand: "{name}, avec ses cartes en main"
  alt.pond: Un tas de cartes, face cachée, au milieu de la table
  alt.clockwise: On joue dans ce sens, vers la gauche
  alt.cut_lines: Des traits pour découper
  alt.picture: "Image : {word}"
  alt.numbered: Image {number}
  alt.back: Le dos d’une carte, avec son motif
  alt.again: Rejoue
  alt.lines: Des lignes pour écrire
  alt.to_fill_in: Un dessin à compléter
  alt.dots: Des points à relier
  alt.joined: "Des traits relient ces lignes : {links}"
  alt.ten_frame:
    by: count
    one: Une grille de dix cases avec {count} point
    other: Une grille de dix cases avec {count} points
  alt.dots_in_frames: Une grille de dix cases qui montre {value}
  alt.shaded: Un dessin qui montre {value}
  alt.shape: "Une forme : {value}"
  alt.clock: Une horloge qui indique {value}
  alt.coins: Des pièces qui font {value}
  alt.dice: Des dés qui montrent {value}
  alt.tally: Des bâtons de comptage qui montrent {value}
  alt.base_ten: Du matériel de base dix qui montre {value}
  alt.array: "Des rangées de jetons : {value}"
  alt.book: "{Book.a}"
  alt.child.0: Toi
  alt.child.1: Le joueur à qui tu demandes
  alt.child.2: Ton voisin de gauche
  alt.sign.yes: Une coche, pour dire oui
  alt.sign.no: Une croix, pour dire non
  alt.sign.to: va vers
  alt.sign.same: va avec
  alt.sign.different: ne va pas avec
  alt.sign.star: Une étoile
  alt.sign.cup: La coupe du gagnant

  # Telling a game
  story.dealt_books:
    by: count
    one: "{name} pose {book.a} dès la distribution."
    other: "{name} pose {count.word} {book.many} dès la distribution."
  story.take: "{name} donne {cards}."
  story.take_one: "{name} en a plusieurs, mais donne seulement {cards}."
  story.draw: "{name} pioche {cards}."
  story.lucky: Bonne pioche !
  story.keep: "{name} garde la carte."
  story.pond_empty: "{name} n’a rien à donner, et {pond.the} est vide."
  story.no_match: "{name} ne l’a pas."
  story.books:
    by: count
    one: "{name} pose {book.a}."
    other: "{name} pose {count.word} {book.many}."
  story.sum: "{sum}."
  story.refill: "{name} n’a plus rien en main et pioche {cards}."
  story.top_up: "{name} pioche {cards} pour compléter sa main."
  story.sit_out: "{name} n’a plus de cartes et ne joue plus."
  story.no_rival: "{name} n’a personne à qui demander."
  story.again: "{name} rejoue."
  story.next: C’est au tour de {name}.
  story.next_asked: "{name} a répondu, c’est donc son tour."
  story.over: La partie est finie.
  story.wins: "{names} gagne !"
  story.tie: "{names} gagnent ensemble !"
  story.score:
    by: count
    0: "{name} n’a pas de {book}."
    one: "{name} a {count} {book}."
    other: "{name} a {count} {book.many}."
  play.hand: "{name} reçoit : {cards}"
  play.ask: "{number}. {name} : « {question} » {target} : « {reply} »"

  # Worked examples
  example.catch: Ça mord
  example.several: Plusieurs cartes d’un coup
  example.miss: Ça ne mord pas
  example.lucky: Une bonne pioche
  example.book: Faire {book.a}
  example.top_up: Compléter sa main
  example.empty_hand: Plus de cartes en main
  example.empty_pond: "{Pond.the} est vide"
  example.last: Le dernier coup

  # The guide
  guide.scoring: Les points
  guide.match: Un tournoi en plusieurs parties
  guide.match.books: >-
    On décide d’abord du nombre de parties. Après chaque partie, chacun ajoute ses {book.many} à
    son total. Celui qui a le plus de points gagne le tournoi.
  guide.match.wins: >-
    On décide d’abord du nombre de parties. Chaque victoire vaut un point. Celui qui a le plus de
    points gagne le tournoi.
  guide.diagrams: Les coups, carte par carte
  guide.asking: Demander
  guide.fishing: Piocher
  guide.missing: Quand ça ne mord pas
  guide.book: Faire {book.a}
  guide.running_out: À court de cartes
  guide.questions: Questions fréquentes
  guide.tips: Des astuces qui marchent
  guide.variations: D’autres façons de jouer
  guide.variations.intro: Toutes les façons de jouer sont bonnes. Il suffit de se mettre d’accord avant de distribuer.
  guide.column.name: Nom
  guide.column.changes: Ce qui change
  guide.column.who: Qui y joue
  guide.column.time: Durée
  guide.current: (ce guide)
  guide.timing: >-
    Les durées viennent de parties entre ordinateurs qui, comme les enfants, ne retiennent que les
    dernières demandes. On compte {seconds} secondes par demande. La durée varie avec le nombre de
    joueurs.
  guide.endings: Trois façons de finir, selon les sources
  guide.ending.bicycle: >-
    Selon **Bicycle**, on joue jusqu’à ce que toutes les cartes soient posées. Celui qui a le plus
    de {book.many} gagne.
  guide.ending.pagat: >-
    Selon **Pagat**, on s’arrête dès qu’une main ou {pond.the} est vide. Celui qui a le plus
    de {book.many} gagne.
  guide.ending.wikipedia: Selon **Wikipédia**, le premier qui pose toutes ses cartes gagne.
  guide.background: D’où vient ce jeu ?
  guide.background.text: >-
    Personne ne sait qui a inventé la pêche. Ce jeu se transmet de génération en génération. C’est
    un proche cousin d’Authors, un jeu du XIXe siècle. C’est souvent le premier jeu de cartes d’un
    enfant : avec peu de règles, il apprend à attendre son tour, à associer et à mémoriser.
  variant.classic.who: Presque tout le monde
  variant.pairs.who: Les petits
  variant.ask-by-suit.who: Les grands et les adultes
  variant.no-lucky-fish.who: Ceux qui aiment les tours rapides
  variant.redraw.who: Ceux qui aiment avoir une main bien remplie
  variant.fresh-hand.who: Ceux qui aiment avoir une main bien remplie
  variant.bicycle.who: Ceux qui ont appris avec les cartes Bicycle
  variant.pagat.who: Ceux qui ont appris sur le site Pagat
  variant.first-out.who: Ceux qui aiment faire la course
  variant.authors.who: Les amateurs du jeu du XIXe siècle
  variant.happy-families.who: Les habitués du jeu des 7 familles
  variant.color-pairs.who: Beaucoup de foyers
  variant.top-up.who: Les classes qui travaillent les compléments à 10
  variant.first-to-five.who: Les ateliers de lecture, et les séances courtes
  variant.first-game.who: Les plus petits
  variant.language-class.who: Les classes où chaque élève doit parler

  faq.deal: Combien de cartes faut-il distribuer ?
  faq.start: Qui commence ?
  faq.books: Qu’est-ce que {book.a} ? Combien y en a-t-il ?
  faq.books.answer: Ce sont {size.word} cartes qui vont ensemble. Le jeu compte {count} {book.many}.
  faq.dealt_book: Reçoit-on souvent {book.a} dès la distribution ?
  faq.dealt_book.answer: Avec {size} cartes chacun, cela t’arrive environ {count} fois sur {hands}.
  faq.lack: Est-ce que je peux demander tout ce que je veux ?
  faq.lack.answer:
    by: book.gender
    f: Non. Tu dois déjà avoir une carte de la même {book}.
    other: Non. Tu dois déjà avoir une carte du même {book}.
  faq.suits: Est-ce que les symboles (pique, cœur, carreau, trèfle) comptent ?
  faq.suits.rank: Non. On regarde seulement le nombre ou la lettre.
  faq.suits.card: Oui. Tu dis aussi le symbole, et seule cette carte convient.
  faq.suits.partner: Seule leur couleur compte. Le rouge va avec le rouge, le noir avec le noir.
  faq.give: Est-ce que je dois donner ce qu’on me demande ?
  faq.give.all: Oui, toutes les cartes qui conviennent.
  faq.give.one: Oui, mais une seule carte, même si tu en as plusieurs.
  faq.give.it: Oui, toujours.
  faq.give.cheating: Cacher ce que tu dois donner, c’est tricher.
  faq.lucky: Est-ce que je rejoue si je pioche ce que j’ai demandé ?
  faq.lucky.yes: Oui. Montre d’abord la carte à tout le monde.
  faq.lucky.no: Pas avec ces règles. Après « {go_fish} », tu ne rejoues jamais.
  faq.run_out: Et si une main ou {pond.the} est vide ?
  faq.run_out.answer: La partie s’arrête tout de suite.
  faq.end: Quand la partie s’arrête-t-elle ?
  faq.tie: Et en cas d’égalité ?
  faq.tie.answer: On gagne ensemble, ou on refait une partie pour se départager.
  faq.age: À partir de quel âge peut-on jouer ?
  faq.age.suits: Ces règles conviennent à partir de {age} ans environ.
  faq.young: Comment faire jouer les tout-petits ?
  faq.young.pairs: Ils peuvent faire des {pair.many}, en laissant leurs cartes visibles au début.
  faq.young.open: Au début, ils laissent leurs cartes visibles, et on les aide à demander.

  tip.listen: >-
    **Écoute.** Quand un joueur demande, tu apprends ce qu’il a en main. Si tu en as besoin,
    demande à ce joueur.
  tip.watch: "**Observe.** Un joueur qui vient de recevoir des cartes les a encore. Demande‑lui ces cartes."
  tip.finish: "**Termine.** S’il te manque une seule carte pour faire {book.a}, demande‑la tout de suite."
  tip.singles: "**Varie.** Demande ce que tu n’as qu’en un seul exemplaire."
  tip.discreet: "**Garde tes secrets.** Si tu n’as pas de meilleure idée, demande ce que tu as déjà demandé."
  tip.endgame: >-
    **Ne compte pas sur la chance.** Quand {pond.the} est presque vide, demande à celui qui a le
    plus de cartes, sauf s’il vient de dire non.
  tip.gain.random:
    by: rivals
    one: >-
      Contre un joueur qui demande au hasard, tu gagnes ainsi environ {wins} parties sur {games}. À
      chances égales, ce serait {even}.
    other: >-
      Contre {rivals.word} joueurs qui demandent au hasard, tu gagnes ainsi environ {wins} parties
      sur {games}. À chances égales, ce serait {even}.
  tip.gain.memory:
    by: rivals
    one: >-
      Contre un joueur qui a autant de mémoire que toi, tu gagnes ainsi environ {wins} parties sur
      {games}. À chances égales, ce serait {even}.
    other: >-
      Contre {rivals.word} joueurs qui ont autant de mémoire que toi, tu gagnes ainsi environ {wins}
      parties sur {games}. À chances égales, ce serait {even}.
  tip.measured: Des ordinateurs ont essayé toutes les astuces courantes avec ces règles. Voici celles qui les ont aidés.
  tip.unmeasured: Ces astuces ont aidé des ordinateurs à gagner au jeu classique. Leur effet n’a pas été mesuré avec ces règles.

  pictures.query: "?"
  pictures.partner_query: + ?

  # The score sheet
  scores.how.books: >-
    Après chaque partie, écris le nombre de {book.many} de chaque joueur. Ajoute‑le à son total.
    Celui qui a le plus de points gagne le tournoi.
  scores.how.wins: >-
    Après chaque partie, écris 1 pour le gagnant et 0 pour les autres. Ajoute ce nombre au total
    de chacun. Celui qui a le plus de points gagne le tournoi.
  scores.game: Partie
  scores.points: Points
  scores.total: Total
  scores.winner: Tournoi gagné par

  # The lesson plan
  lesson.aims: Les élèves vont
  lesson.aim.turns: jouer à tour de rôle et respecter les règles fixées ensemble.
  lesson.aim.standard: trouver les cartes qui vont ensemble.
  lesson.aim.copies: lire à voix haute chaque mot du jeu.
  lesson.aim.matches: lire chaque carte et savoir à quoi l’associer.
  lesson.aim.pictures: nommer chaque image et la demander par une phrase complète.
  lesson.aim.picture_sets: nommer chaque image et dire lesquelles vont ensemble.
  lesson.aim.sums: trouver le complément à {total} d’un nombre.
  lesson.aim.families: classer par catégories et nommer ce qui manque.
  lesson.aim.listen: demander clairement, écouter et se servir de ce qui a été dit.
  lesson.materials: À préparer
  copy.heading: À photocopier
  copy.heading.class: "Pour {children} élèves : {groups}"
  copy.groups_of:
    by: count
    one: "{count} groupe de {size}"
    other: "{count} groupes de {size}"
  copy.group_size: Formez des groupes de {players}.
  copy.share_a_hand: Dans un groupe de plus de {count}, deux élèves jouent en équipe.
  copy.what: Fiche
  copy.page: Page
  copy.copies: Copies
  copy.on: Support
  copy.one_each: 1
  copy.as_needed: au besoin
  copy.for_you: papier, pour vous
  copy.for_a_group: papier, par groupe
  copy.for_a_child: papier, par élève
  copy.easier: papier ; plus facile
  copy.usual: papier ; standard
  copy.harder: papier ; plus difficile
  copy.cards_for_a_group: papier épais, par groupe
  copy.marked_sets:
    by: count
    one: papier épais
    other: papier épais ; {count} jeux
  copy.both_sides: (avec les dos)
  lesson.need.deck: Un jeu de {count} cartes par groupe de {players}.
  lesson.need.decks: "{groups} jeux de {count} cartes, un par groupe de {players}."
  lesson.need.take_out: Prenez des cartes à jouer et retirez les {cards}.
  lesson.need.slides: >-
    Pour le tableau, appuyez sur « Projeter » dans « Créer votre jeu », ou créez la fiche
    « slides ».
  lesson.content: Contenu du jeu
  lesson.more:
    by: count
    one:
      by: book.gender
      f: (La liste des {book.many} en contient une de plus.)
      other: (La liste des {book.many} en contient un de plus.)
    other: (La liste des {book.many} en contient {count} de plus.)
  lesson.sound_alike: "{words} se prononcent de la même façon."
  lesson.doubted: "À vérifier avant de jouer : {sets}."
  lesson.spell: Faites épeler le mot demandé.
  lesson.stages: Déroulement
  lesson.stage.match: >-
    **Découverte.** Étalez les cartes face visible. À tour de rôle, les élèves trouvent {book.a} et
    disent pourquoi ces cartes vont ensemble.
  lesson.stage.name: >-
    **Découverte.** Étalez les cartes face visible. À tour de rôle, les élèves trouvent {book.a} et
    disent ce qu’il y a sur les cartes.
  lesson.stage.drill: >-
    **Tous ensemble.** Montrez les cartes une à une : la classe dit la question qui correspond. Pour
    {card} : **{question}**
  lesson.stage.drill.find: Puis un élève cherche {card}.
  lesson.stage.show: >-
    **Démonstration.** Jouez quelques tours avec un élève. Montrez chaque étape numérotée, et faites
    dire « {go_fish} » à toute la classe.
  lesson.stage.open: >-
    **Cartes visibles.** Les groupes jouent cartes sur table, pour que chacun puisse vérifier les
    demandes et les réponses. Inutile de finir la partie.
  lesson.stage.hidden: >-
    **Cartes cachées.** Redistribuez pour une vraie partie. Circulez et écoutez avant d’intervenir.
  lesson.stage.game: >-
    **Jeu.** Chaque groupe joue une partie entière. Circulez et écoutez avant d’intervenir.
  lesson.stage.worksheet: "**Bilan.** Demandez aux élèves comment ils ont choisi à qui s’adresser."
  lesson.stage.practice:
    by: level
    1: "**Entraînement.** Lisez chaque consigne à voix haute."
    other: "**Entraînement.** Chacun travaille seul."
  lesson.stage.helped: >-
    **Jeu accompagné.** Un adulte s’assoit avec chaque petit groupe. Cette fois, cartes visibles, dites chaque
    question avec l’enfant, et arrêtez avant qu’il se lasse.
  lesson.stage.aloud: >-
    **Bilan.** Lisez chaque exercice à voix haute. Les enfants montrent leur réponse, puis
    l’entourent.
  lesson.stage.slides: >-
    **Une partie au tableau.** Projetez les diapositives. Faites prévoir la suite, et dire quelle
    étape s’applique.
  lesson.stage.partners: >-
    **Échauffement à deux.** L’un montre une carte, l’autre dit la question qui correspond. Pour
    {card} : **{question}**
  lesson.stage.read: >-
    **Lire les règles.** Chaque groupe lit les règles et l’exemple, puis un élève explique un tour
    aux autres.
  lesson.stage.taster: >-
    **Jeu.** Les groupes lisent les règles et jouent un moment. Demandez ensuite quelles sont les
    chances qu’un adversaire ait la bonne carte.
  lesson.stage.predict: "**Prévoir.** Avant toute donne, chacun note une probabilité et la justifie."
  lesson.stage.tally: >-
    **Distribuer et compter.** Les élèves distribuent à tour de rôle, en mélangeant bien chaque
    fois.
  lesson.stage.pool: >-
    **Mettre en commun.** Notez au tableau le résultat de chaque groupe, puis additionnez. Faites
    expliquer les écarts.
  lesson.stage.compare: >-
    **Comparer.** Calculez ensemble la probabilité exacte. Les élèves complètent le graphique et
    l’interprètent.
  lesson.stage.chances: >-
    **Appliquer.** Les élèves font les exercices, du plus facile au plus difficile, en écrivant
    leurs calculs.
  lesson.use.cards: Utilisez « {page} ».
  lesson.use.rules: Donnez « {page} » à chaque groupe.
  lesson.use.picture-rules: Posez « {page} » sur chaque table.
  lesson.use.table-cards: Distribuez « {page} », un par joueur.
  lesson.use.phrases: « {page} » aide ceux qui en ont besoin.
  lesson.use.scores: Les groupes qui rejouent remplissent « {page} ».
  lesson.use.recording: Chacun remplit « {page} » au fil du jeu.
  lesson.use.worksheet: Distribuez « {page} ».
  lesson.use.answers: Réponses dans « {page} ».
  lesson.use.sets:
    by: level
    4: Chacun coche ses acquis sur « {page} ».
    other: Cochez les acquis de chacun sur « {page} ».
  lesson.ten_minutes: >-
    **Dix minutes seulement ?** Cinq pour les diapositives, en laissant la dernière au tableau, et
    cinq pour jouer.
  lesson.chance.aims.1: estimer une probabilité à partir d’une fréquence.
  lesson.chance.aims.2: calculer la probabilité exacte et expliquer les écarts observés.
  lesson.chance.watch.1: Croire que deux issues ont forcément une chance sur deux.
  lesson.chance.watch.2: Croire qu’une série d’échecs annonce une réussite.
  lesson.chance.other_games.1: Changez la taille de la main, prévoyez l’effet et vérifiez.
  lesson.chance.other_games.2: >-
    Notez qui gagne sur plusieurs parties, pour voir si commencer est un avantage.
  lesson.chance.easier.1: Donnez la probabilité exacte et insistez sur le graphique.
  lesson.chance.easier.2: Ne donnez que les quatre premiers exercices.
  lesson.chance.harder.1: Faites calculer la probabilité exacte pour une autre taille de main.
  lesson.chance.harder.2: Demandez ce que devient la probabilité quand un joueur a déjà dit non.
  lesson.watch: Erreurs à repérer
  lesson.watch.ask: Demander une carte qui ne va avec aucune des siennes.
  lesson.watch.honest: Dire « {go_fish} » sans regarder toutes ses cartes.
  lesson.watch.lucky: Rejouer sans montrer la carte piochée.
  lesson.watch.books:
    by: book.gender
    f: Garder {book.a} en main au lieu de la poser.
    other: Garder {book.a} en main au lieu de le poser.
  lesson.easier: Pour simplifier
  lesson.easier.pairs: Faites plutôt chercher des {pair.many}.
  lesson.easier.fewer:
    by: book.gender
    f: Retirez quelques {book.many} entières et distribuez moins de cartes.
    other: Retirez quelques {book.many} entiers et distribuez moins de cartes.
  lesson.easier.take_out: Retirez les {book.many} contenant {cards}.
  lesson.easier.open: Laissez les cartes visibles, ou faites jouer en binôme.
  lesson.harder: Pour aller plus loin
  lesson.harder.explain: Faites justifier chaque demande.
  lesson.harder.hide: Faites tenir les cartes sans les montrer aux autres.
  lesson.harder.exact: Faites demander une carte précise, ce qui exige une bonne mémoire.
  lesson.harder.worksheet: Proposez des exercices plus difficiles, jusqu’au calcul de probabilités.
  lesson.harder.practice: Créez les trois fiches et donnez la plus difficile.
  lesson.also: Avec les mêmes cartes
  lesson.also.memory: >-
    **Memory.** Étalez les cartes de quelques {book.many}, face cachée. Chacun à son tour en
    retourne deux. Si elles vont ensemble, il les garde et rejoue.
  lesson.also.memory_of_twos: >-
    **Memory.** Étalez, face cachée, deux cartes assorties de chaque {book}. Chacun à son tour en
    retourne deux. Si elles vont ensemble, il les garde et rejoue.
  lesson.also.sorting: >-
    **Tri en autonomie.** Un élève étale les cartes face visible, les range par {book.many} et les
    nomme à voix haute.
  lesson.own_standards: Compétences visées
  lesson.standards: Compétences du Common Core (États-Unis)
  standard.SL.K.1a: Respecter les règles d’un échange, comme écouter et attendre son tour.
  standard.RF.K.3c: Reconnaître d’un coup d’œil les mots les plus fréquents.
  standard.L.K.1f: Faire des phrases complètes dans les activités de langage en groupe.
  standard.K.OA.A.4: Trouver le complément à 10 d’un nombre de 1 à 9.
  standard.1.OA.C.6: Additionner et soustraire jusqu’à 20, avec aisance jusqu’à 10.
  standard.3.OA.C.7: Multiplier et diviser avec aisance jusqu’à 100.
  standard.4.NF.A.1: Reconnaître des fractions égales à l’aide de dessins.
  standard.RF.K.2a: Reconnaître des mots qui riment et en trouver d’autres.
  standard.RF.K.3a: Connaître le son habituel de chaque consonne.
  standard.RF.1.3b: Déchiffrer des mots réguliers d’une syllabe.
  standard.L.K.5b: Comprendre des verbes et des adjectifs courants en les associant à leur contraire.
  standard.L.2.2c: Employer l’apostrophe dans les formes contractées et les possessifs de l’anglais.
  standard.RF.K.1d: Reconnaître et nommer toutes les majuscules et minuscules.
  standard.K.CC.B.5: Compter des objets pour dire combien il y en a.
  standard.1.NBT.B.2: Voir les dizaines et les unités d’un nombre à deux chiffres.
  standard.1.MD.B.3: Lire et écrire les heures et les demi-heures.
  standard.2.MD.C.7: Lire et écrire l’heure à cinq minutes près.
  standard.2.MD.C.8: Calculer des sommes d’argent en dollars et en cents.
  standard.7.SP.C.6: Estimer une probabilité par de nombreux essais et prévoir une fréquence.
  standard.7.SP.C.7: >-
    Calculer des probabilités avec un modèle, les comparer aux observations et expliquer l’écart.

  # Cards, phrases and the recording sheet
  cards.group: Jeu {number}
  cards.bag: Ranger les {count} cartes dans ce sachet en les comptant.
  cards.page: page {number} sur {count}
  cards.print.none: Imprimer en taille réelle, au recto seulement.
  cards.print.long-edge: Imprimer à 100 %, recto verso. Retourner sur le bord long.
  cards.print.short-edge: Imprimer à 100 %, recto verso. Retourner sur le bord court.
  cards.print.separate: Imprimer à 100 %. Pour les dos, retourner de gauche à droite.
  cards.check: "Ce trait fait {length} cm :"
  phrases.gap: ______
  phrases.ask: Pour demander
  phrases.yes: Si tu as la carte
  phrases.go_fish: Si tu ne l’as pas
  phrases.lucky: Après une bonne pioche
  phrases.book: Quand tu poses des cartes
  phrases.your_turn: Quand ton tour est fini
  phrases.board: Montre ce que tu veux
  phrases.board.gap: Montre ce qui complète la question
  recording.how: Chaque fois que tu fais {book.a}, écris ou dessine ses cartes dans les cases.
  recording.how.sums: Chaque fois que tu fais {book.a}, écris ses deux nombres dans les cases.
  recording.how.words:
    by: book.gender
    f: Chaque fois que tu fais {book.a}, écris‑la sur les lignes.
    other: Chaque fois que tu fais {book.a}, écris‑le sur les lignes.
  recording.count: Combien de {book.many} as-tu en tout ?

  # All the sets, and the practice tasks
  sets.how: Coche ce que tu connais.
  progress.date: Date
  progress.total: Réussites sur {count}
  task.trace: Lis, repasse sur le modèle, puis écris.
  task.trace_only: Dis le mot, puis repasse sur le modèle.
  task.cover: Regarde, cache, écris, puis vérifie.
  task.listen: Écoute le mot, puis entoure son image.
  task.say: Dis bien chaque mot. Entoure un point à chaque fois.
  task.say.sentence: Dis une phrase avec les deux mots. Entoure un point à chaque fois.
  task.first_letter: Dis le mot, puis entoure sa première lettre.
  task.find: Entoure ce qui est identique au modèle.
  task.spot: Dans chaque cadre, entoure le mot qui est sur tes cartes.
  task.letter: Dis le mot, puis écris ce qui manque.
  task.boxes: Dis le mot, puis écris une lettre dans chaque case.
  task.choose: Entoure ce qui va avec.
  task.choose.count: Compte, puis entoure le nombre.
  task.choose.sums: Combien manque-t-il pour faire {total} ? Entoure le nombre.
  task.forms: Complète chaque ligne comme la première.
  task.draw: Lis le mot, puis dessine.
  task.draw.same_sound: Dessine autre chose qui commence par le même son.
  task.draw.dots: Dessine le bon nombre de points.
  task.draw.blocks: Dessine chaque nombre avec des barres et des cubes.
  task.draw.tally: Représente chaque nombre par des bâtons.
  task.draw.coins: Dessine des pièces pour faire chaque somme.
  task.draw.shading: Colorie la part indiquée.
  task.name: Écris le nom de chaque image.
  task.use:
    by: count
    one: Écris une phrase avec ce mot.
    other: Écris une phrase avec chaque mot.
  task.sentence: Écris une phrase avec deux de ces mots.
  task.describe: Écris une phrase pour décrire chaque image.
  task.free:
    by: level
    1: Dessine quelque chose qui va avec.
    other: Dessine ou écris quelque chose qui va avec.
  task.hands: Dessine les aiguilles.
  task.minute_hand: Dessine la grande aiguille.
  task.later:
    by: count
    60: Quelle heure sera-t-il une heure plus tard ? Dessine les aiguilles.
    other: Quelle heure sera-t-il {count} minutes plus tard ? Dessine les aiguilles.
  task.time: Écris l’heure.
  task.time.words: Écris l’heure en toutes lettres.
  task.answer: Écris le résultat.
  task.answer.counters: Écris le résultat. Les points peuvent t’aider.
  task.amount: Écris combien cela fait.
  task.amount.count: Compte, puis écris le nombre.
  task.amount.fraction: Écris la fraction qui est coloriée.
  task.more: Compte ce qu’il y a, puis écris combien il manque.
  task.ask.circle: Termine chaque question, puis entoure la réponse indiquée par le signe.
  task.ask.write: Écris chaque question, puis la réponse indiquée par le signe.
  task.dots: Ajoute des points pour faire {total}. Écris le nombre qui manque.
  task.sums: Écris le nombre qui manque.
  task.double: Écris le même nombre dans les deux cases.
  task.join: Relie ce qui va ensemble.
  task.join.count: Compte, puis relie chaque dessin à son nombre.
  task.join.sums: Relie les nombres qui font {total}.
  task.join.families: Relie chaque carte à son titre.
  task.columns: "{first} – {second}."
  task.write: Écris ce qui va avec chaque carte.
  task.spell: Ces mots sont sur tes cartes. Écris‑les en entier.
  task.from_the_box: Choisis dans le cadre.
  task.odd: Barre l’intrus dans chaque cadre.
  task.sort: Recopie chaque mot sous le bon titre.
  task.sort.add: Puis ajoute un mot de ton choix.
  difficulty.easier: Plus facile
  difficulty.usual: Standard
  difficulty.harder: Plus difficile

  # The experiment on chance
  experiment.trial: >-
    **Un adversaire a-t-il la carte qu’il te faut ?** Garde {card}. Mélange les {others} autres
    cartes. Un adversaire en reçoit {hand}. Demande : **{question}** C’est une réussite s’il a au
    moins une bonne carte.
  experiment.percent: "{number} %"
  sign.times: ×
  sign.divide: ÷
  experiment.yours: ta carte
  experiment.matches: les bonnes cartes
  experiment.step.predict: Prévois
  experiment.predict: Je pense que la probabilité de réussir est d’environ
  experiment.reason: "Ma justification :"
  experiment.reason.why: >-
    Toute prévision convient. On attend un argument sur le nombre de bonnes cartes et la taille de
    la main.
  experiment.step.tally: Distribue et compte
  experiment.tally: >-
    Distribue {deals} fois. Remets les cartes et mélange chaque fois. Écris R (réussite) ou E
    (échec).
  experiment.share: "Réussites de mon groupe :"
  experiment.likely: Au moins 19 groupes sur 20 ont de {low} à {high} réussites en {deals} donnes.
  experiment.step.pool: Mets en commun
  experiment.pool: Écris le nombre de réussites de chaque groupe.
  experiment.group_number: Groupe {number}
  experiment.class_share: "Toutes les réussites, sur toutes les donnes :"
  experiment.step.exact: Calcule la probabilité exacte
  experiment.none:
    by: count
    1: >-
      Sur les {others} cartes, on en distribue {hand} et il en reste {outside}. Calcule la
      probabilité que la bonne carte ne soit pas distribuée.
    other: >-
      Sur les {others} cartes, on en distribue {hand} et il en reste {outside}. Calcule la
      probabilité qu’aucune des {count} bonnes cartes ne soit distribuée. D’une fraction à la
      suivante, le numérateur et le dénominateur diminuent de 1.
  experiment.at_least_one: "Toutes les autres donnes sont des réussites :"
  experiment.step.compare: Compare
  experiment.chart: >-
    Un ordinateur a simulé de nombreuses parties et compté les réussites. Trace les barres qui
    manquent.
  experiment.prediction: Ma prévision
  experiment.group: Mon groupe
  experiment.class: Toute la classe
  experiment.computer: Ordinateur, {count} parties
  experiment.exact: Probabilité exacte
  experiment.step.explain: Explique
  experiment.differ: Pourquoi le résultat de ton groupe peut-il différer de la probabilité exacte ?
  experiment.differ.why: >-
    Sur peu de donnes, le hasard fait beaucoup varier le résultat. Un mauvais mélange ou une erreur
    de comptage peut creuser l’écart.
  experiment.more: Que se passe-t-il en général quand le nombre de donnes augmente ?
  experiment.more.why: >-
    La fréquence des réussites se stabilise près de la probabilité exacte, même si une courte série
    peut en être proche par hasard.
  experiment.forecast: Environ combien de réussites attends‑tu en {count} donnes ?
  experiment.forecast.why: Environ {count}, mais rarement ce nombre exact.

  # The worksheet. The keys that end in .why are printed on the answers.
  quiz.level: Niveau {level}
  quiz.version: Version {version}
  quiz.how: Entoure la lettre de la bonne réponse.
  quiz.working: Tes calculs
  quiz.letters: A B C D E F
  quiz.right: "Réponse {letter}."
  quiz.match: Quelle carte va avec celle-ci ?
  quiz.match.why:
    by: book.gender
    f: Elles font partie de la même {book}.
    other: Elles font partie du même {book}.
  quiz.count: Combien de {book.many} peux‑tu faire ?
  quiz.count.why:
    by: count
    one: {by: book.gender, f: "Il y a {book.a} complète.", other: "Il y a {book.a} complet."}
    other:
      by: book.gender
      f: Il y a {count.word} {book.many} complètes.
      other: Il y a {count.word} {book.many} complets.
  quiz.winner: Qui a gagné ?
  quiz.winner.given: La partie est finie. Chaque tas est {book.a}.
  quiz.winner.most: "{name} a le plus de {book.many}."
  quiz.winner.out: "{name} n’a plus de cartes."
  quiz.left: {by: count, 0: aucune carte en main, one: "{count} carte en main", other: "{count} cartes en main"}
  quiz.may_ask: Qu’est-ce que {name} a le droit de demander ?
  quiz.may_ask.why: "{name} a {card} en main."
  quiz.asks: "{name} demande {what} à {target}."
  quiz.asks.quoted: "{name} demande à {target} : « {question} »"
  quiz.happens: Que se passe-t-il ensuite ?
  quiz.says_fish: "{name} dit « {go_fish} »"
  quiz.gives: "{name} donne {cards}."
  quiz.order: Dans l’ordre, vers la gauche, il y a {names}.
  quiz.whose_go: Qui demande ensuite ?
  quiz.foul: Regarde les cartes de chacun. Quel coup était interdit ?
  quiz.foul.asks: "{name} a demandé {what}."
  quiz.foul.asks.quoted: "{name} a demandé : « {question} »"
  quiz.foul.asks.why: "{name} n’en a pas besoin pour compléter {book.a}."
  quiz.foul.denies: On a demandé {what} à {name}, qui a dit « {go_fish} »
  quiz.foul.denies.quoted: À « {question} », {name} a répondu « {go_fish} »
  quiz.foul.denies.why: "{name} a une carte qui convient et doit la donner."
  quiz.heard: "{name} a demandé {what} à {target}, qui a dit « {go_fish} »"
  quiz.heard.quoted: "{name} a demandé « {question} » à {target}, qui a dit « {go_fish} »"
  quiz.none_laid: Personne n’a rien posé.
  quiz.whom: Qui a forcément une carte utile à {name} ? Mieux vaut demander à ce joueur.
  quiz.whom.why:
    by: book.gender
    f: Pour demander {what}, {name} doit avoir une carte de la même {book}.
    other: Pour demander {what}, {name} doit avoir une carte du même {book}.
  quiz.draw_chance: Quelle est la probabilité de piocher {card} ?
  quiz.draw_chance.or_match: Quelle est la probabilité de piocher {card} ou une carte qui va avec ?
  quiz.draw_chance.given: Il ne reste que ces cartes dans {pond.the}, mélangées et face cachée.
  quiz.draw_chance.why:
    by: count
    one: Cela fait {count} carte sur {size}.
    other: Cela fait {count} cartes sur {size}.
  quiz.draw_chance.loose: Ces cartes sont mélangées et posées face cachée.
  quiz.miss_chance: Quelle est la probabilité de ne pas piocher {card} ?
  quiz.miss_chance.or_match: >-
    Quelle est la probabilité de ne piocher ni {card} ni une carte qui va avec ?
  quiz.how_often: >-
    Pioche, remets la carte et mélange, {count} fois. Environ combien de fois auras‑tu {card} ?
  quiz.how_often.or_match: >-
    Pioche, remets la carte et mélange, {count} fois. Environ combien de fois auras‑tu {card} ou une
    carte qui va avec ?
  quiz.deal_chance:
    by: count
    one: >-
      Quelle est la probabilité que {target} ait reçu la carte qui manque à {name} pour compléter
      {book.a} ?
    other: >-
      Quelle est la probabilité que {target} ait reçu au moins une des cartes qui manquent à {name}
      pour compléter {book.a} ?
  quiz.deal_chance.given: >-
    On vient de distribuer. Sur les {unseen} cartes que {name} n’a pas reçues, {target} en a
    reçu {count}.
  quiz.deal_chance.why: La probabilité de n’en recevoir aucune est de {none}. On la soustrait de 1.

  # Slides
  slides.what_now: Que fait {name} maintenant ?
  slides.address: "{name}, {question}"
  slides.call: "{name} ! {question}"
  slides.book: Ces cartes font **{book.a}**.
  slides.pond: Le reste, c’est **{pond.the}**.
  slides.open: Joue **cartes visibles**.
  slides.take.all: Tu les prends toutes.
  slides.take.one: Tu en prends une seule.
  slides.lucky_draw: "{name} pioche la carte demandée."
  slides.fill_up: Avant de demander, pioche jusqu’à avoir {count} cartes.
  slides.fills_up: "{name} complète sa main."
  slides.step.ask.anyone: Demande une carte.
  slides.step.ask.left: Demande à ta gauche.
  slides.step.again: Oui ? Rejoue.
  slides.step.all: Oui ? Prends tout. Rejoue.
  slides.step.draw: Non ? Pioche.
  slides.step.lucky: Bonne pioche ? Rejoue.
  slides.step.over: Au suivant.
  slides.later: Plus tard…
  slides.at_the_end: Passons à la fin.
  slides.holds: "{name} a {cards}."
  slides.says: "{name} dit :"
  slides.your_turn: À toi ! Que vas‑tu demander ?
  slides.another_game: C’est une autre partie.
  slides.choose:
    by: count
    one: Choisis une carte.
    other: Choisis une carte et un joueur.
  slides.tap:
    by: count
    one: Touche une carte.
    other: Touche une carte et un joueur.
  slides.teacher: Pour l’enseignant
  slides.keys: >-
    Avancez avec les flèches, une télécommande ou l’écran tactile. La touche F passe en plein écran,
    B donne un écran noir et N affiche ou masque vos notes.
  slides.button.again: Autre essai
  slides.button.back: Retour
  slides.button.next: Suivant
  slides.button.full: Plein écran
  slides.note.goal.young: "Montrez de vraies cartes et demandez : vont-elles ensemble ?"
  slides.note.goal.old: >-
    Demandez quels élèves y ont déjà joué. Leurs règles sont peut-être différentes.
  slides.note.start: La classe se met à la place de {name} et voit les mêmes cartes.
  slides.note.ask.young: >-
    {name} peut poser cette question grâce à la carte qui dépasse. Dites la question tous ensemble.
  slides.note.ask.old: >-
    {name} peut poser cette question grâce à la carte qui dépasse. Qu’apprennent les autres
    joueurs ?
  slides.note.ask.again: >-
    Demandez pourquoi {name} peut poser cette question. C’est grâce à la carte qui dépasse.
  slides.note.predict: Laissez d’abord la classe répondre. ({answer})
  slides.note.rule: "**La règle :** {rule}"
  slides.note.lucky: Si tu pioches ce que tu as demandé, c’est une bonne pioche.
  slides.note.none_in_sight: "Aucune carte utile n’est en vue : {name} espère en piocher une."
  slides.note.words: Lisez à voix haute et demandez un exemple.
  slides.note.end: Demandez pourquoi la partie est finie et comment on sait qui a gagné.
  slides.note.your_turn: Laissez un élève choisir et poser la question, puis essayez une autre carte.
  slides.note.summary: Laissez cette diapositive au tableau pendant que les groupes jouent.
  alt.player: Un joueur
  alt.books: "{book.many} sur la table :"
  alt.holds:
    by: count
    0: Aucune carte en main
    one: "{count} carte en main"
    other: "{count} cartes en main"
