/** An invented saga in hArM's form, whose years open in Winter. */

export const AUDRIC = `charID: Audric
concept:
  name: Audric of the Weir
  charType: Magus
  house: ex Miscellanea
  born: 1180
  charData:
    Casting Sigil: A ripple
    Size: 0
pregameAdvancement:
- mode: Virtues and Flaws
  changes:
  - { virtue: Affinity with (art), detail: Aquam, cost: 1 }
  - { virtue: Second Sight, cost: 1 }
  - { virtue: Great Characteristic, detail: Int, cost: 1 }
  - { flaw: Enemies, detail: the miller, cost: -3 }
- mode: Apprenticeship
  changes:
  - { characteristic: Int, score: 3 }
  - { art: Aquam, xp: 15 }
  - { art: Re, xp: 10 }
  - { ability: 'Native Language: Frisian', xp: 75 }
  - { spell: The Dry Road, level: 10 }
  - possession: { weapon: [Quarterstaff] }
futureAdvancement:
- season: Autumn 1215
  mode: Reading
  usesBook: Tides
  changes:
  - { art: Aquam, xp: 11, bonusXP: 1 }
- season: Winter 1216
  mode: Reading
  reads: { book: Reins }
  changes:
  - { art: Rego, xp: 14, levelCap: 5 }
  - aging: { die: 3, apparentYounger: 1 }
  - { characteristic: Str, agingPts: 1 }
- season: Spring 1216
  mode: Lab Work
  narrative: Mends the sluice
  changes:
  - { ability: Magic theory, xp: 2 }
  - { ability: Rego, xp: 2 }
  - { spell: Eel Call, tefo: ReAn, level: 5 }
  - possession: { art: Aq, count: 2, pawns: 2 }
  - { reputation: Sluice mender, locale: Village, xp: 5 }
`

export const WEIR = `concept:
  name: The Weir
  founded: 1190
design:
  - bookcsv: Data/books.csv
plan:
- season: Spring 1216
  aquired: a punt
  story: { title: The flood, narrative: It rose by night. }
- season: Autumn 1215
  joining: Audric
  acquired:
  - { name: The pool, art: Aquam, yield: 3, harvest: Summer }
  - books:
    - { bookID: Reins, title: Reins of Water, stats: { topic: { art: Rego }, level: 5, quality: 14 } }
`

export const FILES = {
  'Data/weir.yaml':
    'title: The Weir\ncharacterFiles: Data/audric.yaml\ncovenantFiles:\n- Data/covenant.yaml\nspellFile: Data/spells.csv\n',
  'Data/audric.yaml': AUDRIC,
  'Data/covenant.yaml': WEIR,
  'Data/books.csv':
    'key,traittype,trait,stats,title,creator,comment,copies,language\nTides,Art,Aquam  , Q11 ,"Tides, High and Low", Oriel ,,2,\n,Ability,DL: Latin, L4Q9 ,,,,,\n',
  'Data/spells.csv': 'The Dry Road,ReAq10,Re,,Aq,Te,10,Touch,Conc,Part,,Parts a ford,,,Custom\n',
}

export const folder = (changes = {}, corrections = {}) => ({
  name: 'weir',
  files: Object.entries({ ...FILES, ...changes }).flatMap(([name, text]) => (text ? { name, text } : [])),
  corrections,
})
