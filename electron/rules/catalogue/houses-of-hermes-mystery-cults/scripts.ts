// Names and figures from Houses of Hermes: Mystery Cults (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Script, ScriptPart } from '#shared/initiation'

const place = (what?: string): ScriptPart => ({ kind: 'place', what })
const quest = (what?: string): ScriptPart => ({ kind: 'quest', what })
const service = (what: string): ScriptPart => ({ kind: 'service', what })
const sacrifice = (bonus: number, what: string): ScriptPart => ({ kind: 'sacrifice', bonus, what })
const sympathy = (bonus: number, what: string): ScriptPart => ({ kind: 'sympathy', bonus, what })
const other = (bonus: number, what: string): ScriptPart => ({ kind: 'other', bonus, what })
const minor = (flaw: string): ScriptPart => ({ kind: 'minorOrdeal', gains: [flaw] })
const medium = (loses: string, flaw: string): ScriptPart => ({ kind: 'mediumOrdeal', loses, gains: [flaw] })
const major = (...gains: string[]): ScriptPart => ({ kind: 'majorOrdeal', gains })
const GUIDED: ScriptPart = { kind: 'mystagogue' }

type Row = [virtue: string, ...parts: ScriptPart[]]
const of = (lore: string, ...rows: Row[]): Script[] =>
  rows.map(([virtue, ...parts]) => ({ virtue, lore, parts }))

const withoutArts = (pairs: string): ScriptPart => ({ ...major(`Incompatible Arts (${pairs})`), bonus: 12 })

/** The Initiation Scripts that the book prints. */
// prettier-ignore
export const printedScripts = (): Script[] => [
  ...of('House Bjornaer Lore',
    ['Heartbeast', place('An ancestor site'), other(3, 'Never to bind a familiar')],
    ['Secret Name', place('An ancestor site'), sympathy(2, 'The hour of birth'), minor('Weak Magic Resistance (secret name)')],
    ['Theriomorphy', quest('A year as the heartbeast'), minor('Feral Scent')],
    ['Sensory Magic', place('An unswum pool, with no moon'), sacrifice(6, 'An enchanted image of the heartbeast')],
    ...['Epitome', 'Chimera', 'Anima'].map((inner): Row => [`Mystery of the ${inner}`, service('Seeking the ancestor'), quest('Winning a Great Beast’s favour'), major()]),
  ),
  ...of('House Criamon Lore',
    ['Station of the Perfect Tool', major('Vow (to use the body aptly)', 'Deleterious Circumstances (while ill)', 'Disfigured (stigmata)'), sympathy(3, 'A year as a plant'), place('A rebirth')],
    ['Station of Spiritual Nourishment', quest(), place()],
    ['Station of Perfect Economy of Movement', medium('Vow', 'Pious'), GUIDED],
    ['Station of the Microcosm', quest(), GUIDED, place()],
    ['Threshold of Corporeal Repose', quest(), quest(), quest(), place()],
    ['Station of Differentiation of Seeming', minor('Disfigured (stigmata)'), GUIDED, quest('Subduing the senses'), place('Caves, with no moon'), sympathy(3, 'Going without')],
    ['Station of True Sight', minor('Vow'), quest('Mad wanderings'), place(), GUIDED],
    ['Station of Vivid Memories from Objects', medium('Vow', 'Pious'), place(), quest()],
    ['Station of Passing Through Seeming', GUIDED, place(), sympathy(3, 'The spirit’s journey'), quest()],
    ['Station from Which to Ignore the Real', major('Twilight Prone'), GUIDED],
    ['Station of the Eater of Sin', major('Blatant Gift'), place(), sympathy(3, 'Breaking the House’s ways')],
    ['Station of Blood and Bronze', minor('Higher Purpose (to eat sin)'), place()],
    ['Station That Repels and Attracts Elements', quest('Finding a lover'), place(), sympathy(3, 'A marriage')],
    ['Station That Charms the Elements', medium('Higher Purpose', 'Pious'), minor('Supernatural Nuisance (elemental spirits)'), minor('Disfigured'), GUIDED],
    ['Station of Golden Cider', withoutArts('CrAn, CrAq, CrAu, CrHe, CrIg, CrIm, CrMe, CrTe')],
    ['Station of Service to Harmony', major('Pious'), place(), GUIDED],
    ['Station of Rice and Honey', minor('Noncombatant'), minor('Vow (to help the injured)')],
    ['Station of Expression', GUIDED, quest('A place of great beauty'), place()],
    ['Station of Exaltation', withoutArts('PeAn, PeAq, PeAu, PeCo, PeHe, PeIg, PeMe, PeTe')],
    ['Threshold of Repose', GUIDED, quest(), place()],
  ),
  ...of('House Merinita Lore',
    ['Arcadian Travel', quest('Mapping a faerie regio'), quest('Crossing it alone'), sympathy(2, 'From full moon to dawn'), minor('Fear'), other(3, 'A landmark becomes an Arcane Connection')],
    ['Story Magic', quest('Learning one long tale'), quest('Learning its foreign twin'), quest('Weaving them together'), quest('Pleasing a faerie with it'), sympathy(2, 'The reward is given up, at a lucky hour')],
    ['Glamour', quest('Chasing a faerie'), sympathy(3, 'Giddiness, an anniversary and a certamen'), major('Vulnerable Magic')],
    ['Nature Lore', sympathy(4, 'The rites of Vesta’s hearth'), minor('Vow (chastity)'), other(3, 'Faeries witness it')],
    ['Animae Magic', quest('A season among faeries'), sympathy(1, 'A faerie of your best Arts'), minor('Faerie Friend'), sacrifice(6, 'Something human, for good'), minor('Prohibition (breaking your word)')],
    ['Charm Magic', service('A year under an artist'), { kind: 'wealth' }, sympathy(3, 'A charm for a faerie noble'), quest('An object of legend')],
    ['Spell Timing', other(3, 'A sleepless day of counting'), minor('Harmless Magic'), minor('Poor Memory (faces)'), minor('Social Handicap')],
    ['Wilding', sympathy(4, 'Cybele’s festival'), sacrifice(6, 'Castration'), major('Short-Ranged Magic')],
  ),
  ...of('Verditius Cult Lore',
    ['Enchant Casting Tools', GUIDED, place('A Magic regio, on an anniversary'), minor('Limited Magic Resistance (Vim)')],
    ['Items of Quality', place('A Forge of Hephaestus'), sacrifice(3, 'A magic item and its mundane twin'), minor('Increased Hubris')],
    ['Reforging Enchanted Items', service('Making one thing over and over'), GUIDED, minor('Averse to Risk')],
    ['Verditius Elder Runes', place('Durenmar, at midwinter'), sacrifice(6, 'An invested device')],
    ['Automata', service('Studying an ancient automaton'), quest('Fire from Alexandria'), major('Necessary Condition (near an open flame)')],
    ['Bind Curse', { kind: 'uniqueQuest', what: 'A device made by a god' }, GUIDED, minor('Hatred (Seekers)')],
    ['Bind Magical Creatures', quest('Finding a dead magical creature'), service('Its funeral rites'), sacrifice(3, 'An enchanted urn'), { kind: 'wealth' }],
    ['Item Attunement', other(3, 'Initiating another Verditius'), service('Serving the Mystagogue'), sacrifice(6, 'The talisman')],
  ),
]
