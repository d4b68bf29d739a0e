extends: fr
# This translation is model-written.
code: fr
name: Français
paper: a4
names: [Léa, Noé, Inès, Omar, Jade, Tom]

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

# Any message may use these. {book} stands for the game’s own: a pair if it has two cards, a family
# in a deck of families, a book if it has four cards, and otherwise a set.
# The forms: `text` is the bare noun, `many` its plural, `a` has un or une, and `the` has le, la
# or l’. `gender` is f for a feminine noun, and anything else is masculine.
terms:
  pond: {text: pioche, the: la pioche}
  book: {text: famille, many: familles, a: une famille, the: la famille, gender: f}
  pair: {text: paire, many: paires, a: une paire, the: la paire, gender: f}
  family: {text: famille, many: familles, a: une famille, the: la famille, gender: f}
  set: {text: famille, many: familles, a: une famille, the: la famille, gender: f}

messages:
  # Numbers, lists and cards. `index` is the letter in a card’s corner, and `short` a range in figures.
  number.1: un
  number.2: deux
  number.3: trois
  number.4: quatre
  number.5: cinq
  number.6: six
  list.comma: "{first}, {last}"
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
  suit.S: pique
  suit.H: cœur
  suit.D: carreau
  suit.C: trèfle
  card.exact: {by: value.gender, f: "la {value} de {suit}", other: "le {value} de {suit}"}
  card.counted:
    by: count
    one: {by: value.gender, f: "une {value}", other: "un {value}"}
    other: "{count.word} {value.many}"
  card.some: {by: count, one: une carte, other: "{count.word} cartes"}
  want.any: des {value.many}
  want.one: {by: value.gender, f: "une {value}", other: "un {value}"}
  want.number: un {number}
  want.family: une carte « {word} »
  card.word: « {word} »
  card.picture: l’image « {word} »

  # What the players say
  talk.ask: Est-ce que tu as {what} ?
  talk.yes: Oui, tiens.
  talk.go_fish: Pioche !
  talk.lucky: J’ai ce que j’ai demandé !
  talk.book: J’ai {book.a} !
  talk.your_turn: C’est à toi.

  # Titles
  title.game: La pêche
  title.document: "La pêche : {edition}"
  variant.classic: Classique
  variant.pairs: Paires
  variant.ask-by-suit: Avec la couleur
  variant.no-lucky-fish: Sans bonne pioche
  variant.redraw: Repioche
  variant.fresh-hand: Nouvelle main
  variant.bicycle: D’après Bicycle
  variant.pagat: D’après Pagat
  variant.first-out: Premier à finir
  variant.authors: Authors
  variant.happy-families: Jeu des familles
  variant.exact: Cartes précises
  variant.house: Règles maison
  title.flowchart: Un tour de jeu
  title.examples: Exemples
  title.guide: "La pêche : guide"
  title.picture-rules: En images
  title.table-cards: Aide-mémoire
  title.worksheet: Exercices
  title.answers: Corrigé
  title.scores: Les points
  title.lesson: Fiche de séance
  title.cards: Cartes
  title.phrases: Ce que je dis
  title.recording: Mes {book.many}
  title.sums: Faire {total}
  about.rules: Tout le jeu sur une page
  about.flowchart: Une affiche qui montre tout le tour
  about.examples: Un exemple expliqué pour chaque situation
  about.guide: Les règles complètes, avec questions, astuces et variantes
  about.picture-rules: Le tour en images, pour les enfants qui ne lisent pas encore
  about.table-cards: Un aide-mémoire à découper pour chaque joueur
  about.worksheet: Six questions illustrées
  about.answers: Le corrigé des exercices
  about.scores: Une feuille de points, avec les totaux
  about.lesson: Une page pour préparer la séance
  about.cards: Les cartes, à imprimer et à découper
  about.phrases: Les phrases à dire, et un tableau à montrer du doigt
  about.recording: Une page pour noter tes {book.many}
  about.pack: Toute une séance en un seul document
  embed.title: Comment jouer à la pêche
  embed.link: Ouvrir les règles sur une page à part
  page.credit: "Images : OpenMoji (openmoji.org), CC BY-SA 4.0"
  page.blank: Cette page est laissée vide exprès.
  fact.minutes: "{minutes.short} min"
  fact.players: "{players.short} joueurs"
  fact.ages: Dès {age} ans
  heading.setup: Pour commencer
  heading.turn: À ton tour
  heading.chart: Le tour en un coup d’œil
  heading.example: Un exemple
  heading.what_if: Et si…
  heading.end: Qui gagne ?
  heading.changes: Différences avec le jeu classique.

  # The goal
  goal.most: Pour gagner, fais le plus de {book.many} !
  goal.first_out: Pour gagner, pose toutes tes cartes avant les autres !
  book.standard: >-
    Les quatre cartes de même **valeur** font **{book.a}**. La valeur, c’est le nombre ou la
    lettre : A pour as, V pour valet, D pour dame, R pour roi.
  book.pair: >-
    Deux cartes de même **valeur** font **{pair.a}**. La valeur, c’est le nombre ou la
    lettre : A pour as, V pour valet, D pour dame, R pour roi.
  book.copies: "**{Book.a}**, c’est {count.word} cartes avec le même **mot**."
  book.matches: "**{Book.a}**, c’est {count.word} cartes qui **vont ensemble**, comme sur l’image."
  book.shared: >-
    **{Book.a}**, c’est {count.word} cartes qui **vont ensemble**, une de chaque sorte. Si plusieurs
    cartes conviennent, prends celle que tu veux.
  book.sums: "**{Book.a}**, c’est deux **nombres qui font {total}**."
  book.families: >-
    **{Book.a}**, c’est {count.word} cartes avec le même titre. Chaque carte donne le nom des autres.
  book.say: Pour demander l’une d’elles, dis {what}.
  book.suits: "Les couleurs :"

  # Setting up
  setup.need: Il faut un jeu de {count} cartes, sans jokers.
  setup.need_deck: Il faut les {count} cartes de ce jeu.
  setup.deal: "Mélange. Distribue carte par carte, face cachée : {sizes}."
  deal.each: {by: count, one: "**1 carte chacun**", other: "**{count} cartes chacun**"}
  deal.each_for: "**{count} chacun** pour {players} joueurs"
  setup.pond: Le reste, en tas face cachée, c’est **{pond.the}**.
  setup.deal_all: Mélange. Distribue **toutes les cartes**, une par une, face cachée.
  setup.uneven: Certains auront peut-être une carte de plus.
  setup.secret: Tes cartes sont ta **main**. Cache-les bien.
  setup.first.youngest: La personne la plus jeune commence.
  setup.first.dealers_left: Le joueur à gauche du donneur commence.

  # The numbered turn
  turn.ask.standard: "**Demande** une valeur à un joueur. Tu dois avoir cette valeur en main."
  turn.ask.copies: "**Demande** un mot à un joueur. Tu dois avoir ce mot en main."
  turn.ask.matches: >-
    **Demande** à un joueur une carte qui va avec une des tiennes. Toute carte qui va avec compte.
  turn.ask.sums: "**Demande** à un joueur le nombre qui fait {total} avec une carte de ta main."
  turn.ask.families: "**Demande** un titre à un joueur. Tu dois avoir une carte avec ce titre."
  turn.ask.face: "**Demande** à un joueur une carte précise qui va avec une carte de ta main."
  turn.ask.card: >-
    **Demande** à un joueur une carte précise qui te manque. Tu dois avoir sa valeur en main.
  turn.take.all: S’il y en a dans sa main, l’autre doit te donner **toutes** ces cartes.
  turn.take.one: S’il y en a dans sa main, l’autre doit t’en donner **une** seule.
  turn.take.it: Si la carte est dans sa main, l’autre doit te la donner.
  turn.lay_it: Pose {book.the}.
  turn.again: Puis **redemande**, à qui tu veux.
  turn.pass_left: Puis le tour passe à ta gauche.
  turn.fish: Sinon, l’autre dit **« Pioche ! »** Prends une carte dans {pond.the}.
  turn.miss: Sinon, l’autre dit **« Pioche ! »** Mais il n’y a rien à piocher.
  turn.lucky.rank: C’est ce que tu as demandé ? **Bonne pioche !** Montre la carte et **redemande**.
  turn.lucky.card: C’est exactement la carte demandée ? **Bonne pioche !** Montre-la et **redemande**.
  turn.not_lucky: Sinon, garde-la. Ton tour est fini.
  turn.keep: Garde la carte. Ton tour est fini, même si c’est ce que tu as demandé.
  turn.over: Ton tour est fini.
  turn.next.left: C’est au joueur à ta gauche.
  turn.next.asked: C’est au joueur à qui tu as demandé.
  turn.books: >-
    **Tu as {book.a} ?** Pose aussitôt ces cartes face visible, même avant ton premier tour.
    Personne ne peut les demander.

  # The chart
  chart.start: Départ
  chart.has_hand: As-tu des cartes ?
  chart.pond_left: Des cartes dans {pond.the} ?
  chart.refill: Pioche {cards}.
  chart.has_rival: Un autre joueur a des cartes ?
  chart.skip: Pas de demande. Le tour passe à gauche.
  chart.ask.standard: Demande une valeur que tu as.
  chart.ask.copies: Demande un mot que tu as.
  chart.ask.matches: Demande ce qui va avec ta carte.
  chart.ask.sums: Demande de quoi faire {total}.
  chart.ask.families: Demande un titre que tu as.
  chart.ask.card: Demande une carte précise.
  chart.has_any: L’autre en a ?
  chart.has_it: L’autre a la carte ?
  chart.take.all: Prends tout.
  chart.take.one: Prends-en une.
  chart.take.it: Prends-la.
  chart.go_fish: « Pioche ! »
  chart.draw: Tire une carte.
  chart.is_lucky.rank: C’est la carte demandée ?
  chart.is_lucky.card: C’est cette carte précise ?
  chart.show: Montre-la.
  chart.keep: Garde-la.
  chart.pass.left: Le tour passe à gauche.
  chart.pass.asked: Au tour du joueur interrogé.
  chart.yes: oui
  chart.no: non
  chart.again: redemande
  chart.spoken.yes: "(Si oui : {box})"
  chart.spoken.no: "(Si non : {box})"
  chart.spoken.then: "(Ensuite : {box})"

  # What if…
  if.hand_empty: Ma main est vide ?
  if.gave_last: Je donne ma dernière carte ?
  if.gave_last.answer: Ce n’est pas gagner.
  if.hand_empty.draw: On ne peut rien te demander. Quand c’est à toi de demander, pioche d’abord {cards}.
  if.hand_empty.draw_several: >-
    On ne peut rien te demander. Quand c’est à toi de demander, pioche d’abord {cards}, ou ce
    qui reste.
  if.hand_empty.no_pond: Si {pond.the} est vide aussi, tu ne joues plus.
  if.hand_empty.out: Tu ne joues plus et on ne peut rien te demander. Tes {book.many} restent sur la table.
  refill.deal: autant de cartes qu’au début
  if.pond_empty: "{Pond.the} est vide ?"
  if.pond_empty.answer: On continue.
  if.pond_empty.miss: Après « Pioche ! », ton tour est fini.
  if.no_rival: Personne d’autre n’a de cartes ?
  if.no_rival.answer: Ne pioche pas. Le tour passe à ta gauche.
  if.other_book:
    by: book.gender
    f: En piochant, je fais une autre {book} ?
    other: En piochant, je fais un autre {book} ?
  if.other_book.answer:
    by: book.gender
    f: Pose-la. Ton tour est quand même fini.
    other: Pose-le. Ton tour est quand même fini.
  if.three_alike: J’ai trois cartes pareilles ?
  if.three_alike.answer: Poses-en deux, gardes-en une. Quatre cartes font deux {pair.many}.
  if.spare: Je reçois trop de cartes ?
  if.spare.answer: Pose les {pair.many} que tu peux faire, et garde le reste.
  if.bad_ask: Ma demande est interdite ?
  if.bad_ask.answer: Elle ne compte pas. Demande autre chose.

  # The end
  end.all_books: On s’arrête quand les **{count} {book.many}** sont sur la table.
  end.hand_or_pond_empty: On s’arrête dès qu’**une main ou {pond.the} est vide**.
  end.first_out: >-
    Le premier joueur qui **pose ses dernières cartes** en faisant {book.a} gagne, et on s’arrête.
  end.most: Chaque {book} vaut un point. Qui a le plus de points gagne.
  end.tie: À égalité, on gagne ensemble.
  end.out_in_deal: Tous ceux qui y arrivent dès la distribution gagnent ensemble.

  # How a rule differs from classic
  change.none: Les règles habituelles, à la base de toutes les autres.
  change.deal: "**Distribution :** {sizes}."
  change.deal.each: "{count} chacun au lieu de {classic} pour {players} joueurs"
  change.deal_all: "**Distribution :** toutes les cartes, sans en laisser."
  change.first_player: "**Début :** à gauche du donneur, pas selon l’âge."
  change.book: "**But :** des {pair.many}, pas des groupes de {count.word}."
  change.ask_for: "**Demande :** une carte précise, pas toutes celles qui conviennent."
  change.hand_over: "**On donne :** une seule carte, pas toutes."
  change.go_again: "**Carte reçue :** tu t’arrêtes, sans redemander."
  change.lucky_fish: "**Tu pioches ce que tu as demandé :** tu ne redemandes pas."
  change.next_player: "**Ensuite :** le joueur interrogé, pas celui de gauche."
  change.refill: "**Main vide :** pioche {cards}, pas une seule."
  change.hand_or_pond_empty:
    by: book.gender
    f: "**Fin :** dès qu’une main ou {pond.the} est vide, pas à la dernière {book}."
    other: "**Fin :** dès qu’une main ou {pond.the} est vide, pas au dernier {book}."
  change.first_out: "**Pour gagner :** finir avant les autres, pas faire le plus de {book.many}."

  # Labels in pictures, and their text alternatives
  label.hand: Main de {name}
  label.no_cards: aucune carte
  label.laid: sur la table
  label.book: "{book.a}"
  label.book_down: "{book.a}, face visible"
  label.pond: "{pond.the}"
  label.pond_top: sur {pond.the}
  label.pond_count:
    by: count
    0: "{Pond.the} est vide."
    one: Il y a {count} carte dans {pond.the}.
    other: Il y a {count} cartes dans {pond.the}.
  label.needed: ce qui manque à {name}
  label.before: Avant
  label.after: Après
  label.name: Prénom
  label.clockwise: le tour passe à gauche
  label.new_key: Un bord épais montre une nouvelle carte.
  label.more_key: Le + compte les cartes non montrées.
  alt.fish: Un poisson qui sourit
  alt.hand: Les cartes de {name}, que personne d’autre ne voit
  alt.pond: Un tas de cartes, face cachée, au milieu de la table
  alt.clockwise: Une flèche qui tourne dans le sens des aiguilles d’une montre
  alt.picture: "Image : {word}"
  alt.back: Le dos d’une carte, avec son motif
  alt.again: Redemande
  alt.book: "{Book.a}"
  alt.child.0: Toi
  alt.child.1: Le joueur à qui tu demandes
  alt.child.2: Le joueur à ta gauche
  alt.sign.yes: Une coche, pour oui
  alt.sign.no: Une croix, pour non
  alt.sign.to: va vers
  alt.sign.same: va avec
  alt.sign.different: ne va pas avec
  alt.sign.star: Une étoile
  alt.sign.cup: La coupe de la victoire

  # Telling a game
  story.dealt_books:
    by: count
    one: "{name} pose {book.a} dès la distribution."
    other: "{name} pose {count.word} {book.many} dès la distribution."
  story.take: "{name} donne {cards}."
  story.draw: "{name} pioche {cards}."
  story.lucky: Bonne pioche !
  story.keep: "{name} garde la carte."
  story.pond_empty: "{name} n’a pas cette carte, et {pond.the} est vide."
  story.no_match: "{name} n’a pas cette carte."
  story.books: {by: count, one: "Cela fait {book.a}.", other: "Cela fait {count.word} {book.many}."}
  story.refill: "{name} n’a plus de cartes et pioche donc {cards}."
  story.sit_out: "{name} n’a plus de cartes et ne joue plus."
  story.no_rival: "{name} n’a personne à qui demander."
  story.again: "{name} redemande."
  story.next: C’est au tour de {name}.
  story.over: La partie est finie.
  story.wins: "{names} gagne !"
  story.tie: "{names} gagnent ensemble !"
  story.score:
    by: count
    one: "{name} a {count} {book}."
    other: "{name} a {count} {book.many}."
  play.hand: "{name} reçoit : {cards}"
  play.ask: "{number}. {name} : « {question} » {target} : « {reply} »"

  # Worked examples
  example.catch: Une demande réussie
  example.several: Plusieurs cartes d’un coup
  example.miss: Une demande ratée
  example.lucky: Une bonne pioche
  example.book: Faire {book.a}
  example.empty_hand: Main vide
  example.empty_pond: "{Pond} vide"
  example.last: Le dernier coup

  # The guide
  guide.scoring: Les points
  guide.match: Un tournoi en plusieurs parties
  guide.match.books: >-
    Choisissez d’abord le nombre de parties. Après chacune, ajoutez les {book.many} de chaque joueur
    à son total. Le plus grand total gagne le tournoi.
  guide.match.wins: >-
    Choisissez d’abord le nombre de parties. Chaque victoire vaut un point. Le plus grand total
    gagne le tournoi.
  guide.diagrams: Les coups, carte par carte
  guide.asking: Demander
  guide.fishing: Piocher
  guide.missing: Rater
  guide.book: Faire {book.a}
  guide.running_out: À court de cartes
  guide.questions: Questions fréquentes
  guide.tips: Des astuces qui marchent
  guide.variations: D’autres façons de jouer
  guide.variations.intro: Il n’y a pas qu’une bonne façon de jouer. Mettez-vous d’accord avant de distribuer.
  guide.column.name: Nom
  guide.column.changes: Ce qui change
  guide.column.who: Qui y joue
  guide.column.time: Durée
  guide.current: (ce guide)
  guide.pace: >-
    Les durées viennent de parties entre ordinateurs qui jouent au hasard, à {seconds} secondes par
    demande. Elles varient avec le nombre de joueurs.
  guide.endings: Trois fins publiées
  guide.ending.bicycle: >-
    **Bicycle** fait jouer jusqu’à la dernière carte posée. Qui a le plus de {book.many} gagne.
  guide.ending.pagat: >-
    **Pagat** arrête dès qu’une main ou {pond.the} est vide. Qui a le plus de {book.many} gagne.
  guide.ending.wikipedia: "**Wikipédia** fait gagner le premier joueur qui pose toutes ses cartes."
  guide.background: D’où vient ce jeu ?
  guide.background.text: >-
    Personne ne sait qui a inventé la pêche. Transmis au fil des générations, ce jeu est un proche
    cousin d’Authors, qui date des années 1800. C’est souvent le premier jeu de cartes d’un enfant :
    en peu de règles, on apprend à attendre son tour, à associer et à mémoriser.
  variant.classic.who: Presque tout le monde
  variant.pairs.who: Les petits, et certaines régions
  variant.ask-by-suit.who: Les grands et les adultes
  variant.no-lucky-fish.who: Ceux qui aiment les tours courts
  variant.redraw.who: Certains foyers
  variant.fresh-hand.who: Certains foyers
  variant.bicycle.who: Les lecteurs de Bicycle
  variant.pagat.who: Les lecteurs de Pagat
  variant.first-out.who: Les lecteurs de Wikipédia
  variant.authors.who: Les amateurs du jeu ancien
  variant.happy-families.who: Les habitués des 7 familles

  faq.deal: Combien de cartes distribue-t-on ?
  faq.start: Qui commence ?
  faq.books: Qu’est-ce que {book.a} ? Combien y en a-t-il ?
  faq.books.answer: Ce sont {size.word} cartes qui vont ensemble. Le jeu compte {count} {book.many}.
  faq.dealt_book: Reçoit-on souvent {book.a} dès la distribution ?
  faq.dealt_book.answer:
    by: count
    one: Avec {size} cartes chacun, cela arrive dans environ {count} main sur {hands}.
    other: Avec {size} cartes chacun, cela arrive dans environ {count} mains sur {hands}.
  faq.lack: Puis-je demander n’importe quoi ?
  faq.lack.answer:
    by: book.gender
    f: Non. Tu dois déjà avoir en main une carte de cette {book}.
    other: Non. Tu dois déjà avoir en main une carte du même {book}.
  faq.suits: Les couleurs comptent-elles ?
  faq.suits.rank: Non. Seule la valeur compte.
  faq.suits.card: Oui. Tu dis la valeur et la couleur, et seule cette carte convient.
  faq.give: Dois-je donner ce qu’on me demande ?
  faq.give.all: Oui, toutes les cartes qui conviennent.
  faq.give.one: Oui, mais une seule carte, même si tu en as plusieurs.
  faq.give.it: Oui, toujours.
  faq.give.cheating: Cacher ce que tu dois donner, c’est tricher.
  faq.lucky: Est-ce que je rejoue si je pioche ce que j’ai demandé ?
  faq.lucky.yes: Oui. Montre d’abord la carte à tout le monde.
  faq.lucky.no: Pas avec ces règles. Après avoir pioché, ton tour est fini.
  faq.run_out: Et si une main ou {pond.the} est vide ?
  faq.run_out.answer: La partie s’arrête aussitôt.
  faq.end: Quand la partie s’arrête-t-elle ?
  faq.tie: Et en cas d’égalité ?
  faq.tie.answer: On gagne ensemble, ou on rejoue pour se départager.
  faq.age: À partir de quel âge peut-on jouer ?
  faq.age.answer: Dès {age} ans, d’après les règles de Bicycle.
  faq.young: Comment faire jouer les tout-petits ?
  faq.young.pairs: Proposez-leur de faire des {pair.many}, cartes visibles au début.
  faq.young.open: Laissez leurs cartes visibles au début, et aidez-les à demander.

  tip.listen: >-
    **Écoute.** Un joueur qui demande révèle ce qui est dans sa main. Si tu en as besoin,
    demande-le-lui.
  tip.watch: "**Observe.** Un joueur qui vient de recevoir des cartes les a encore. Demande-les-lui."
  tip.finish: "**Termine.** S’il te manque une seule carte pour faire {book.a}, demande-la tout de suite."
  tip.singles: "**Varie.** Demande ce que tu n’as qu’une fois."
  tip.discreet: "**Garde tes secrets.** Sans meilleure idée, demande ce que tu as déjà demandé."
  tip.endgame: >-
    **Ne compte pas sur la chance.** Quand {pond.the} est presque vide, demande à qui a le plus de
    cartes, sauf si ce joueur vient de dire non.
  tip.gain.random:
    by: rivals
    one: >-
      Contre un joueur qui demande au hasard, on gagne ainsi environ {wins} parties sur {games}, au
      lieu de {even} à chances égales.
    other: >-
      Contre {rivals.word} joueurs qui demandent au hasard, on gagne ainsi environ {wins} parties sur
      {games}, au lieu de {even} à chances égales.
  tip.gain.memory:
    by: rivals
    one: >-
      Si les deux joueurs ont bonne mémoire, on gagne ainsi environ {wins} parties sur {games}, au
      lieu de {even} à chances égales.
    other: >-
      Contre {rivals.word} joueurs qui ont aussi bonne mémoire que toi, tu gagnes ainsi environ {wins}
      parties sur {games}, au lieu de {even} à chances égales.
  tip.measured: Des ordinateurs ont essayé chaque astuce courante avec ces règles. Voici seulement celles qui aident.
  tip.unmeasured: Ces astuces ont aidé des ordinateurs au jeu classique. Leur effet n’a pas été mesuré ici.

  pictures.query: "?"

  # The score sheet
  scores.how.books: >-
    Après chaque partie, écris le nombre de {book.many} de chaque joueur. Ajoute-le à son total.
    Le plus grand total gagne le tournoi.
  scores.how.wins: >-
    Après chaque partie, écris 1 pour qui a gagné et 0 pour les autres. Ajoute ce nombre au total
    de chacun. Le plus grand total gagne le tournoi.
  scores.game: Partie
  scores.points: Points
  scores.total: Total
  scores.winner: Tournoi gagné par

  # The lesson plan
  lesson.aims: Les élèves vont
  lesson.aim.turns: jouer à tour de rôle et respecter les règles convenues.
  lesson.aim.standard: trouver les cartes qui vont ensemble.
  lesson.aim.copies: lire et dire chaque mot du jeu.
  lesson.aim.matches: reconnaître une même chose sous plusieurs formes.
  lesson.aim.sums: trouver le complément à {total} d’un nombre.
  lesson.aim.families: classer par catégories et nommer ce qui manque.
  lesson.aim.listen: demander clairement, écouter et se servir de ce qui a été dit.
  lesson.materials: Matériel
  lesson.need.deck: Un jeu de {count} cartes par groupe de {players}.
  lesson.need.sheets: Les règles pour chaque groupe, et l’affiche du tour.
  lesson.need.worksheet: Un aide-mémoire, une fiche d’exercices et un crayon par élève.
  lesson.need.recording: Une page par élève pour noter ses {book.many}.
  lesson.stages: Déroulement
  lesson.stage.match: >-
    **Associer.** Étalez les cartes face visible. À tour de rôle, les élèves trouvent {book.a} et
    disent pourquoi ces cartes vont ensemble.
  lesson.stage.show: >-
    **Montrer un tour.** Jouez quelques demandes avec un élève. Montrez chaque étape numérotée sur
    l’affiche, et faites dire « Pioche ! » à toute la classe.
  lesson.stage.open: >-
    **Cartes visibles.** Les groupes jouent cartes sur table : tout le monde peut vérifier chaque
    demande et chaque réponse. Inutile de finir la partie.
  lesson.stage.hidden: >-
    **Cartes cachées.** Redistribuez pour une vraie partie. Circulez et écoutez avant d’intervenir.
  lesson.stage.worksheet: >-
    **Bilan.** Les élèves font les exercices. Puis demandez : « Comment avez-vous choisi à qui
    demander ? »
  lesson.watch: Erreurs à repérer
  lesson.watch.ask: Demander une carte qui ne va avec aucune des siennes.
  lesson.watch.honest: Dire « Pioche ! » sans regarder toutes ses cartes.
  lesson.watch.lucky: Redemander sans montrer la carte piochée.
  lesson.watch.books: Avoir {book.a} en main et oublier de poser ses cartes.
  lesson.easier: Pour simplifier
  lesson.easier.pairs: Faites plutôt chercher des {pair.many}.
  lesson.easier.fewer: Retirez quelques {book.many} en entier et distribuez moins de cartes.
  lesson.easier.open: Laissez les cartes visibles, ou faites jouer en binôme.
  lesson.harder: Pour aller plus loin
  lesson.harder.explain: Faites justifier chaque demande.
  lesson.harder.exact: Faites demander une carte précise, ce qui exige de la mémoire.
  lesson.harder.worksheet: Montez le niveau des exercices, jusqu’au calcul de probabilités.
  lesson.standards: Compétences du Common Core (États-Unis)
  standard.SL.K.1a: Respecter les règles d’un échange, comme écouter et attendre son tour.
  standard.RF.K.3c: Reconnaître d’un coup d’œil les mots les plus fréquents.
  standard.L.K.1f: Faire des phrases complètes dans les activités de langage en groupe.
  standard.K.OA.A.4: Trouver le complément à 10 d’un nombre de 1 à 9.
  standard.1.OA.C.6: Additionner et soustraire jusqu’à 20, avec aisance jusqu’à 10.
  standard.3.OA.C.7: Multiplier et diviser avec aisance jusqu’à 100.
  standard.4.NF.A.1: Reconnaître des fractions égales à l’aide de dessins.

  # Cards, phrases and the recording sheet
  cards.group: Jeu {number}
  cards.bag: Compte les {count} cartes en les rangeant dans ce sachet.
  phrases.gap: ________
  phrases.ask: Pour demander
  phrases.yes: Si tu as la carte
  phrases.go_fish: Si tu ne l’as pas
  phrases.lucky: Après une bonne pioche
  phrases.book: Quand tu poses des cartes
  phrases.your_turn: Quand ton tour est fini
  phrases.board: Montre ce que tu veux
  recording.how: Chaque fois que tu fais {book.a}, écris ou dessine ses cartes dans les cases.
  recording.how.sums: Chaque fois que tu fais {book.a}, écris ses deux nombres dans les cases.
  recording.count: Combien de {book.many} as-tu en tout ?

  # The worksheet. The keys that end in .why are printed on the answers.
  quiz.level: Niveau {level}
  quiz.version: Version {version}
  quiz.how: Entoure la lettre de la bonne réponse.
  quiz.letters: A B C D E F
  quiz.right: "Réponse : {letter}."
  quiz.match: Quelle carte va avec celle-ci ?
  quiz.match.why:
    by: book.gender
    f: Elles font partie de la même {book}.
    other: Elles font partie du même {book}.
  quiz.count: Combien de {book.many} peux-tu faire ?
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
  quiz.may_ask: Que peut demander {name} ?
  quiz.may_ask.why: "{name} a {card} en main."
  quiz.asks: "{name} demande {what} à {target}."
  quiz.happens: Qu’est-ce qui se passe ?
  quiz.says_fish: "{name} dit « Pioche ! »"
  quiz.gives: "{name} donne {cards}."
  quiz.order: "Vers la gauche, l’ordre est : {names}."
  quiz.whose_go: Qui demande ensuite ?
  quiz.foul: Voici trois mains de trois parties. Quel coup est interdit ?
  quiz.foul.asks: "{name} demande {what}."
  quiz.foul.asks.why:
    by: book.gender
    f: Cela ne manque à aucune {book} commencée par {name}.
    other: Cela ne manque à aucun {book} commencé par {name}.
  quiz.foul.denies: On demande {what} à {name}, qui dit « Pioche ! »
  quiz.foul.denies.why: "{name} a une carte qui convient et doit la donner."
  quiz.heard: "{name} a demandé {what} à {target}, qui a dit « Pioche ! »"
  quiz.none_laid: Personne n’a rien posé.
  quiz.whom: À qui vaut-il mieux demander ? Trouve qui a forcément une carte utile à {name}.
  quiz.whom.why:
    by: book.gender
    f: Pour demander {what}, {name} doit avoir une carte de cette {book}.
    other: Pour demander {what}, {name} doit avoir une carte du même {book}.
  quiz.draw_chance: Quelle est la probabilité de piocher {card} ?
  quiz.draw_chance.or_match: Quelle est la probabilité de piocher {card} ou une carte qui va avec ?
  quiz.draw_chance.given: Il ne reste que ces cartes dans {pond.the}, mélangées et face cachée.
  quiz.draw_chance.why:
    by: count
    one: Cela fait {count} carte sur {size}.
    other: Cela fait {count} cartes sur {size}.
  quiz.deal_chance: Quelle est la probabilité que {target} ait reçu au moins une de ces cartes qui manquent à {name} ?
  quiz.deal_chance.given: >-
    On vient de distribuer. Sur les {unseen} cartes que {name} n’a pas reçues, {target} en a
    reçu {count}.
  quiz.deal_chance.why: La probabilité de n’en avoir aucune est {none}. On la soustrait de 1.
