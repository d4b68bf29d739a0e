# Model-written. The keys are those of en.yaml, and `rules` words game/switches.py.
title: Créer votre jeu de la pêche
too_old: Cette page a besoin de JavaScript, et au moins de Chrome ou Edge 112, Firefox 121 ou Safari 16.4. Mettez ce navigateur à jour, ou essayez-en un autre.
private: Vos listes et vos photos restent sur cet ordinateur. S’il est partagé, supprimez-les dans « Mes kits » avant de partir.
use_print: Pour imprimer vos pages, revenez en arrière et appuyez sur le bouton Imprimer de la page.
next: "Ensuite : {step}"
age: "Dès {age} ans"
level: "De {youngest} à {oldest} ans"
last_level: "Dès {youngest} ans"
any_sum: Une autre somme
any_tables: Les tables de votre choix
usual_game: Le jeu habituel
as_in_the_game: Comme dans le jeu
choose_a_picture: Choisir une image
kits_heading: Mes kits
excerpt: Les lignes concernées, avec leurs colonnes numérotées
steps: {cards: Cartes, game: Jeu, pages: Pages, paper: Papier}
sources: {playing: Cartes à jouer, ready: Un paquet tout prêt, own: Mes propres cartes}

more:
  games: Autres jeux
  rules: Règles maison
  words: Mes notes et ma question
  sheets: Autres pages
  cards: Taille, dos et police des cartes
  class: Groupes, joueurs et exemples
  drawings: Une horloge, des pièces, des dés…
  removed: Kits supprimés

buttons:
  my_kits: Mes kits
  new: Nouveau
  open: Ouvrir un fichier
  save: Enregistrer une copie
  save_all: Enregistrer tous mes kits
  remove_all: Supprimer tous mes kits
  site: Jeux tout prêts
  paste: Coller une liste
  use_list: Utiliser cette liste
  choose: Fichier ou photos…
  find: Trouver des images
  undo: ↶ Annuler
  redo: Rétablir
  add_column: + Ajouter une colonne
  copy_deck: Copier ce paquet pour le modifier
  own_photo: Ma propre photo
  no_picture: Pas d’image
  no_house_rules: Retirer ces règles
  close: Fermer
  retry: Réessayer
  board: Projeter
  html: Télécharger en HTML
  pdf: Télécharger en PDF
  print: Imprimer

fields:
  language: Langue de cette page
  sum: Deux cartes font
  tables: Tables
  up_to_twelve: Jusqu’à × 12
  match_by: Lien entre les cartes
  match_text: Lien entre les cartes, avec vos mots
  faces: Mot et image
  copies: Exemplaires de chaque carte
  search: Chercher par mot
  drawing: Type de dessin
  subject: Ce qu’il montre
  title: Titre des pages
  notes: Vos propres règles
  notes_of_cards: Règles fournies avec ces cartes
  question: Pour demander
  "yes": Pour dire oui
  "no": Pour dire non
  level: Âge des élèves
  children: Élèves dans la classe
  groups: Groupes, si vous les fixez vous-même
  difficulty: Trois fiches d’entraînement
  card_size: Taille des cartes
  backs: Dos des cartes
  gap: Espace entre les cartes, en mm
  font: Utiliser ma police…
  players: Joueurs
  names: Prénoms des joueurs
  seed: Version
  scenario: Utiliser mon exemple…
  lang: Langue des pages
  speak: Langue parlée en jouant
  paper: Papier
  ink: Encre

hints:
  playing: "On joue avec un jeu de cartes ordinaire : il n’y a rien à découper. Pour des mots, des calculs ou des images, choisissez un paquet tout prêt ou vos propres cartes."
  table: Les cartes d’une ligne vont ensemble. Si aucune ligne n’a de carte associée, chaque carte est imprimée deux fois. Vous pouvez déposer ici un fichier de tableur ou des photos.
  list: Un mot par ligne, ou un mot, un tiret et ce qui va avec. Des lignes copiées d’un tableur conviennent aussi.
  preview: Vos pages apparaîtront ici.
  usual_game: On demande, on pioche, et on joue jusqu’à ce que toutes les cartes soient posées.
  variants: Vos propres règles, tirées d’un fichier.
  changing: "Vos règles maison modifient encore ce jeu :"
  notes: Une par ligne. Elles s’ajoutent aux règles, sous « Pour notre classe ».
  question: Tapez trois points à la place du mot.
  gap: Pour plastifier, prévoyez environ 6 mm, afin que les bords restent soudés.
  difficulty: Plus facile, standard et plus difficile. Seuls de petits points les distinguent.
  names: Séparés par des virgules.
  seed: Un autre nombre donne d’autres exemples et d’autres questions.
  printing: Dans la fenêtre d’impression, choisissez le même papier, sans changer l’échelle ni les marges. Pour un PDF, choisissez-y « Enregistrer au format PDF ».
  kits: >-
    Seul ce navigateur les garde, et seulement à cette adresse. « Enregistrer tous mes kits » donne
    un seul fichier, pour une sauvegarde, un autre ordinateur ou une nouvelle adresse. Ouvrez-le
    là-bas.
  not_promised: "Le navigateur peut effacer les kits inutilisés : enregistrez une copie."

examples:
  list: "le jour - la nuit\nchaud - froid\ngrand - petit\nplein - vide"
  match_text: un animal et son petit
  question: Tu aimes … ?
  "yes": Oui, j’aime ça.
  "no": Non, je n’aime pas ça.

roles:
  word: Mot
  match: Carte associée
  picture: Image
  family: Famille
  ask: Forme dans la question
  caption: Petite ligne sous le mot
  skip: Non imprimé

drawings:
  clock: Horloge
  us-coins: Pièces américaines
  euro-coins: Pièces en euros
  uk-coins: Pièces britanniques
  dice: Dés
  tally: Bâtons de comptage
  base-ten: Matériel de base dix
  array: Rangées de jetons
  ten-frame: Boîte de dix
  fraction: Fraction d’un disque
  fraction-bar: Fraction d’une bande
  hundred-grid: Grille de cent
  shape: Forme

choices:
  paper: {letter: Lettre US, a4: A4}
  ink: {color: Couleur, low: "Trait noir, pour photocopier"}
  card_size: {poker: Comme des cartes à jouer, large: Grandes, mini: "Mini, pour la maison"}
  backs:
    none: Aucun
    long-edge: Recto verso, retourné sur le bord long
    short-edge: Recto verso, retourné sur le bord court
    separate: Les faces, puis les dos, pour les imprimantes sans recto verso
  faces: {together: Sur une carte, apart: Sur deux cartes à associer, pictures: Les images seules}
  match_by: {"": Automatique}
  copies: {"": Comme d’habitude}
  level: {"": Selon les cartes}
  players: {"": Peu importe}
  speak: {"": La même langue}

rules:
  deal:
    question: Combien de cartes distribue-t-on ?
    "{2: 7, 4: 5}": 7 chacun, ou 5 à partir de quatre joueurs
    "{2: 7, 3: 5}": 7 chacun, ou 5 à partir de trois joueurs
    "7": 7 chacun
    "5": 5 chacun
    "4": 4 chacun
    "3": 3 chacun
    all: Tout le paquet, donc pas de pioche
  first_player: {question: "Qui commence ?", youngest: Le plus jeune, dealers_left: Le joueur à gauche du donneur}
  book:
    question: Que faut-il réunir ?
    set: Des familles entières, comme les quatre 9
    pair: Des paires, comme deux 9
    color_pair: Des paires de même couleur, comme les deux 9 rouges
  ranks: {question: "Quelles cartes à jouer utilise-t-on ?", A-K: Toutes, A-9: De l’as au 9, A-6: De l’as au 6, 2-9: Du 2 au 9}
  jokers: {question: "Utilise-t-on les jokers ?", "false": "Non", "true": "Oui, comme une paire de plus"}
  hands: {question: "Qui voit les cartes d’un joueur ?", secret: Lui seul, open: "Tout le monde : elles sont face visible"}
  ask_whom: {question: "À qui peut-on demander ?", anyone: À n’importe qui, left: Seulement à son voisin de gauche}
  ask_for: {question: "Que demande-t-on ?", rank: "N’importe quelle carte d’une famille, comme un 9", card: "Une carte précise, comme le 9 de cœur"}
  hand_over: {question: "Combien de cartes demandées donne-t-on ?", all: Toutes, one: Une seule}
  go_again: {question: "Après une demande réussie, redemande-t-on ?", "true": "Oui, on redemande", "false": "Non, le tour est fini"}
  lucky_fish:
    question: Si l’on pioche la carte demandée, redemande-t-on ?
    "true": Oui, on la montre et on redemande
    "false": Non, le tour est fini
  next_player: {question: "Qui joue après une demande ratée ?", left: Le voisin de gauche, asked: Le joueur interrogé}
  refill:
    question: Quand reprend-on des cartes ?
    "1": Sans carte en main, on en pioche une
    "3": Sans carte en main, on en pioche trois
    "5": Sans carte en main, on en pioche cinq
    deal: Sans carte en main, on en pioche autant qu’au départ
    top_up: Avant chaque demande, pour en avoir autant qu’au départ
  ending:
    question: Quand la partie se termine-t-elle ?
    all_books: Quand toutes les cartes sont posées
    hand_or_pond_empty: Quand une main ou la pioche est vide
    first_out: Quand quelqu’un pose ses dernières cartes
    first_to_3: Quand quelqu’un a 3 familles ou paires
    first_to_5: Quand quelqu’un a 5 familles ou paires

said:
  title: La pêche
  starting: Préparation en cours. Vous pouvez déjà choisir.
  working: Création de vos pages…
  reading: Lecture…
  slow: Cela prend du temps. Vérifiez votre connexion, ou rechargez la page.
  making_pdf: Création de votre PDF…
  pages: "{count} page|{count} pages"
  see_the_note: "{pages}, avec une remarque : appuyez ici pour la lire."
  preview: Vos pages, telles qu’elles seront imprimées
  cards: "{count} cartes"
  to_fix: "{count} à corriger"
  house_rules: "{count} règle maison|{count} règles maison"
  set: "{count} choix"
  as_in_the_game: "{answer} (comme dans le jeu)"
  usual: "{answer} (habituel)"
  worked_out: "{answer} (auto)"
  in_row: "Ligne {number} : {text}"
  not_a_number: Tapez un nombre de {least} à {most}, sans virgule.
  clipped: « {text} » ne tient pas sur la page « {sheet} ». Raccourcissez les noms ou les mots les plus longs, ou retirez cette page.
  runs_on: « {sheet} » continue sur une autre page.
  print_dialog: >-
    Ce navigateur ne règle pas le papier tout seul. Dans la fenêtre d’impression, choisissez le papier {paper} et
    100 %, désactivez les en-têtes et pieds de page, et activez les arrière-plans. Si une page déborde, réduisez l’échelle.

  cell: "{role}, ligne {number}"
  column_role: Contenu de la colonne {number}
  column_language: Langue de la colonne {number}
  language: Langue
  remove_column: Supprimer cette colonne
  move_under: "D’autres mots : les mettre dessous"
  move_row: Ligne {number}. Pour la déplacer, faites-la glisser ou appuyez sur la flèche du haut ou du bas
  remove_row: Supprimer la ligne {number}
  table_full: C’est trop pour le tableau. Ne prenez que les lignes d’une séance.
  has_cards: Votre tableau contient déjà des cartes.
  add: Ajouter les nouvelles à la suite
  in_their_place: Mettre les nouvelles à leur place, à partir de cette case
  beside_pictures: Mettre les nouvelles à leur place, à côté des mêmes images
  without_pictures: Mettre les nouvelles à leur place, et retirer les anciennes images
  in_a_new_kit: Commencer un autre kit avec les nouvelles, et garder celui-ci
  no_pictures: Aucune image trouvée. Essayez un mot plus simple, ou utilisez votre propre photo.
  in_use: « {name} » fait maintenant partie de ce kit.
  too_large: « {name} » est trop gros. Enregistrez la liste seule dans un nouveau fichier, ou prenez des images plus petites.
  not_a_photo: >-
    Ce navigateur ne peut pas ouvrir l’image « {name} ». Enregistrez-la en JPEG : sur un Mac, ouvrez-la dans Aperçu et
    choisissez Exporter ; sous Windows, ouvrez-la dans Photos et choisissez Enregistrer sous.
  unreadable: Impossible d’ouvrir « {name} ». Si c’est un dossier, ouvrez-le et choisissez les fichiers qu’il contient.

  kit_name: Nom de ce kit
  new_kit: Nouveau kit
  welcome_back: Vous revoilà ! Par où voulez-vous commencer ?
  go_on: Continuer mon dernier kit, « {name} »
  start_anew: Commencer un nouveau kit, et garder celui-là
  earlier_work: Mon travail précédent
  earlier_work_open: Votre travail précédent est maintenant ce kit. Vous le retrouverez dans « Mes kits ».
  earlier_work_listed: Votre travail précédent est maintenant le kit « {name} », dans « Mes kits ».
  my_kits: Mes kits ({count})
  copy_of: "{name} (copie)"
  copy: Copier
  rename: Renommer
  remove: Supprimer
  bring_back: Récupérer
  remove_them: >-
    Supprimer tous les kits de ce navigateur, y compris les « Kits supprimés » ? C’est définitif.
  kept: Gardé dans ce navigateur
  other_language: Les pages de ce kit gardent leur langue. Vous pouvez la changer à l’étape 4.
  set_aside: >-
    Vos cartes sont toujours dans ce kit, sous « {choice} », avec leur question et leurs réponses
    s’il y en a.
  question_stays: >-
    Votre question « {text} » sert aussi avec ces cartes. Vous pouvez la changer à l’étape 2.
  opened: « {name} » est ouvert dans un nouveau kit. Les précédents sont dans « Mes kits ».
  back_in: Vous voici de retour dans le kit « {name} ».
  is_a_copy: Ceci est la copie. L’original reste tel quel.
  saved_as: « {name} » est dans vos téléchargements. Pour modifier ce kit en gardant l’original, copiez-le dans « Mes kits ».
  all_kits: Tous mes kits
  all_saved_as: >-
    « {name} » est dans vos téléchargements. Pour retrouver ces kits, ouvrez-le ici avec « Ouvrir un
    fichier ».
  restored: "{count} kit a été ajouté à « Mes kits ».|{count} kits ont été ajoutés à « Mes kits »."
  already_here: "{count} kit de ce fichier est déjà ici.|{count} kits de ce fichier sont déjà ici."
  not_restored: Le kit « {name} » n’a pas pu être ajouté. {text}
  not_all_kits: >-
    « {name} » est abîmé, ou vient d’une version plus récente de cette page. Enregistrez à nouveau
    vos kits là où ils ont été créés.
  kept_as: Gardé dans ce navigateur sous « {name} »
  not_kept: Non gardé. Enregistrez une copie.
  cannot_keep: Ce navigateur ne peut pas garder votre travail. Appuyez sur « Enregistrer une copie » avant de fermer cette page.
  leave_it: Ce navigateur n’a pas pu garder ce kit. Si vous n’en avez pas enregistré de copie, il sera perdu.
  leave: Quitter ce kit quand même
  in_another_tab: "Ce kit est aussi dans un autre onglet : vos modifications sont donc gardées dans un kit à part, « {name} »."

  not_loaded: Une partie de cette page ne s’est pas chargée. Vérifiez votre connexion et réessayez, ou rechargez la page.
  server_stopped: Le programme s’est arrêté sur cet ordinateur. Relancez-le avec « gofish-print serve », puis réessayez.
  no_answer: Cela n’a pas marché. Réessayez, ou enregistrez une copie et rechargez cette page.
  print_series: Imprimer les {count} listes avec ces choix
  series_made: >-
    Chacune des {count} listes est maintenant un kit. Voici le premier, et les autres sont dans
    « Mes kits ».
  making_list: Préparation de la liste {number} sur {count}…
  in_list: « {name} » ne peut pas encore être imprimé. {text}
