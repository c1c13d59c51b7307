// Names and figures from Houses of Hermes: Mystery Cults (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import { type Mechanics, traitEntries, type TraitEntry, type TraitRow } from '../trait-entry'

const virtues = (...rows: TraitRow[]): TraitEntry[] => traitEntries('virtue', rows, {})
const flaws = (...rows: TraitRow[]): TraitEntry[] => traitEntries('flaw', rows, {})

type Mystery = [name: string, size: 'major' | 'minor', line: string, more?: TraitRow[4]]

/** Sheets often have only "Perfect Tool" or "Epitome". */
const shortNames = (name: string): string[] => /^(?:Station|Mystery) of (.+)/.exec(name)?.slice(1) ?? []

/** Inner Mysteries, each of which needs its House's Outer Mystery. */
const within = (outer: string, ...rows: Mystery[]): TraitEntry[] =>
  virtues(
    ...rows.map(([name, size, line, more]): TraitRow => [
      name,
      size,
      'Hermetic',
      line,
      { limits: { needs: [outer] }, otherNames: shortNames(name), ...more },
    ]),
  )

const including = (...traits: string[]): Mechanics => ({ brings: { traits } })
const REFINED: Mechanics = { rule: 'A season refines the inner heartbeast' }
const AGELESS = { total: 'agingRolls', max: 0 } as const

// prettier-ignore
export const mysteryCultsTraits = (): Chapters<TraitEntry> => ({
  'Introduction: The Mechanics of Initiation': reprinted(TRAITS, ['Potent Magic']),
  'Chapter 1: House Bjornaer': [
    ...within('Heartbeast',
      ['Secret Name', 'minor', 'Old Arcane Connections to you lapse, and sympathetic ones never work again.', { limits: {} }],
      ['Theriomorphy', 'minor', 'Borrows a Quality or Virtue of your heartbeast while in human shape.'],
      ['Sensory Magic', 'minor', 'Spells that reach whoever senses you, invented with Heartbeast added.', { rule: 'Heartbeast adds to inventing sensory spells and magical senses' }],
      ['Mystery of the Epitome', 'major', 'An inner heartbeast that is the perfect beast of its kind.', REFINED],
      ['Mystery of the Chimera', 'major', 'An inner heartbeast that blends several creatures.', REFINED],
      ['Mystery of the Anima', 'major', 'An inner heartbeast of spirit or of an element.', REFINED],
    ),
    ...reprinted(TRAITS, ['Clan Ilfetu', 'Keen Sense of Smell', 'Natural Leader', 'Unbound Tongue', 'Ferocity', 'Feral Scent', 'Follower', 'Secretive', 'Slothful']),
  ],
  'Chapter 2: House Criamon': [
    ...within('The Enigma',
      ['Station of the Perfect Tool', 'major', 'Body 1: Minor Potent Magic in part of Corpus, and Enigmatic Wisdom serves for healing.', { ...including('Potent Magic'), rule: 'Enigmatic Wisdom stands in for Chirurgy and Medicine' }],
      ['Station of Spiritual Nourishment', 'major', 'Body 2: lives on meditation and does not age, for a Warping Point a year.', { modifiers: [AGELESS, { total: 'yearlyWarping', add: 1 }] }],
      ['Station of Perfect Economy of Movement', 'major', 'Body 3: once a day, a feat of Dexterity up to Ease Factor 21 cannot fail.'],
      ['Station of the Microcosm', 'major', 'Body 4: memory serves as an Arcane Connection to mundane places and things.'],
      ['Threshold of Corporeal Repose', 'major', 'Body 5: free of age, and healed at each full moon.', { modifiers: [AGELESS] }],
      ['Station of Differentiation of Seeming', 'major', 'Seeming 1: Clear Thinker, Common Sense and Keen Vision.', including('Clear Thinker', 'Common Sense', 'Keen Vision')],
      ['Station of True Sight', 'major', 'Seeming 2: Enigmatic Wisdom sees through illusions and senses magic.', { rule: 'Enigmatic Wisdom stands in for Second Sight and Magic Sensitivity' }],
      ['Station of Vivid Memories from Objects', 'major', 'Seeming 3: recalls what a thing in your hand has been through.'],
      ['Station of Passing Through Seeming', 'major', 'Seeming 4: travels as a spirit while the body lies still.'],
      ['Station from Which to Ignore the Real', 'major', 'Seeming 5: passes through mundane things for some minutes.'],
      ['Station of the Eater of Sin', 'major', 'Strife 1: Enigmatic Wisdom senses magic and wields one kind of weapon.', { rule: 'Enigmatic Wisdom stands in for Magic Sensitivity' }],
      ['Station of Blood and Bronze', 'major', 'Strife 2: rots what you walk around, and strikes with four times the Attack Total.'],
      ['Station That Repels and Attracts Elements', 'major', 'Strife 3: pushes and pulls mundane things of one Form at will.'],
      ['Station That Charms the Elements', 'major', 'Strife 4: talks the spirits of pure things into helping.'],
      ['Station of Golden Cider', 'major', 'Strife 5: a long touch makes magical things and creatures mundane.'],
      ['Station of Service to Harmony', 'major', 'Walking Backwards 1: The Gift grows Gentle, or a Blatant one ordinary.', { rule: 'Initiation gives the Gentle Gift, or takes the Blatant' }],
      ['Station of Rice and Honey', 'major', 'Walking Backwards 2: mends what you walk around, with no vis.'],
      ['Station of Expression', 'major', 'Walking Backwards 3: Free Expression, Inspirational, and Enigmatic Wisdom as one art.', including('Free Expression', 'Inspirational')],
      ['Station of Exaltation', 'major', 'Walking Backwards 4: gives a mundane thing one good quality.'],
      ['Threshold of Repose', 'major', 'Walking Backwards 5: takes any age and shape, and dies only by choice.', { modifiers: [AGELESS] }],
    ),
    ...virtues(
      ['Dance That Heals', 'major', 'Supernatural', 'A Sufi dance that makes broken things whole.'],
      ['Guest of the House', 'minor', 'General', 'A Criamon in politics only, trained in some other House’s way.'],
      ['Speech with the Silent', 'major', 'Supernatural', 'Coaxes things of one pure element into helping.'],
    ),
    ...flaws(
      ['Malignant Magus', 'minor', 'Story', 'Your worst impulses walk abroad as a monster.', { otherType: 'Supernatural' }],
      ['Predictive Stigmata', 'minor', 'Story', 'Your marks shift to warn of trouble, and must be heeded.', { otherType: 'Supernatural' }],
    ),
    ...reprinted(TRAITS, ['Gorgiastic', 'Inscribed Shadow', 'Stigmatic Catalyst']),
  ],
  'Chapter 3: House Merinita': [
    ...within('Faerie Magic',
      ['Binding the Gift', 'minor', 'Your familiar’s cords soften what others feel of your Gift.', { limits: {} }],
      ['Arcadian Travel', 'minor', 'Opens paths into regiones and Arcadia with a charm.'],
      ['Animae Magic', 'major', 'Spells that make passing faeries out of ordinary things.'],
      ['Becoming', 'major', 'Three seasons’ rituals turn body, mind and spirit faerie.', { rule: 'The three transformations, as laboratory work' }],
      ['Charm Magic', 'minor', 'Charms built into a spell add to its casting.', { rule: 'Charms add to the Casting Total and the Penetration multiplier' }],
      ['Story Magic', 'major', 'Charms that tell a story steer someone’s fortunes.'],
      ['Symbolic Magic', 'major', 'Charms add to enchanting, and Rituals can reach whatever fits a symbol.', { rule: 'Charms add to the Lab Total of an invested effect' }],
      ['Spell Timing', 'minor', 'Durations that hold a spell back, or make it recur.'],
      ['Glamour', 'major', 'Illusions with substance, real while they last.'],
      ['Perpetuity', 'major', 'Three Ritual Durations that may never end.'],
    ),
    ...virtues(
      ['Nature Lore', 'minor', 'Hermetic', 'The Outer Mystery of Merinita’s own path; the Ability starts at 1.', { grants: 'Nature Lore', asks: 'Of what land?' }],
    ),
    ...within('Nature Lore',
      ['Awakening', 'minor', 'A season in the wild gives a mind to a beast, a tree or a place.', { rule: 'A season awakens a being' }],
      ['Wilding', 'major', 'A season draws short-lived vis from something wild.', { rule: 'A season gives twice Nature Lore in wild vis' }],
      ['Guardian of Nature', 'major', 'Leaves the body to become the spirit of a magical place.'],
    ),
    ...reprinted(TRAITS, ['Alluring to (Beings)', 'Enchanting (Ability)', 'Faerie-Raised Magic', 'Independent Study', 'Inoffensive to (Beings)', 'Spell Improvisation', 'Harmless Magic', 'Inconstant Magic', 'Offensive to (Beings)', 'Unbearable to (Beings)', 'Unnatural Magic', 'Vulnerable Magic']),
  ],
  'Chapter 4: House Verditius': [
    ...within('Verditius Magic',
      ['Enchant Casting Tools', 'minor', 'A season gives one spell’s tool a casting bonus or the tricks of Mastery.', { rule: 'A season enchants a casting tool' }],
      ['Items of Quality', 'minor', 'A season and a pawn turn one Shape or Material bonus into a bonus to rolls.', { rule: 'A season makes an item of quality' }],
      ['Reforging Enchanted Items', 'minor', 'Repairs devices, makes room in them, or melts them down for vis.', { otherNames: ['Reforging', 'Reforging Items', 'Reforge Enchanted Items'], rule: 'A season repairs, reforges or smelts a device' }],
      ['Verditius Elder Runes', 'minor', 'Up to two runes on an item each double an Art, for 5 levels.', { otherNames: ['Elder Runes'], rule: 'Runes double Arts, and the vis limit is Magic Theory × Philosophiae' }],
      ['Automata', 'major', 'Builds and enchants mechanical beasts and people; Craft Automata starts at 1.', { grants: 'Craft Automata', rule: 'Seasons build and open an automaton', limits: {} }],
      ['Bind Curse', 'major', 'Instils a Minor curse at level 25, or a Major one at 50.'],
      ['Bind Magical Creatures', 'major', 'A captive creature’s Might pays for an enchantment.', { rule: 'A creature’s Might stands in for vis' }],
      ['Item Attunement', 'major', 'Makes items as roomy as a talisman, for others to own.', { rule: 'Seasons open and sever an attuned item' }],
    ),
    ...virtues(
      ['Craft Automata', 'major', 'Hermetic', 'The making of automata as other Houses learn it; the Ability starts at 1.', { grants: 'Craft Automata', rule: 'Seasons build and open an automaton' }],
    ),
    ...flaws(
      ['Hubris', 'minor', 'Personality', 'A pride that comes with Verditius’s first Inner Mystery, and grows with fame.', { brings: { personality: { Hubris: 1 } }, rule: 'Adds to Lab Totals for a talisman and for the Inner Mysteries' }],
      ['Increased Hubris', 'minor', 'Personality', 'An Ordeal that raises Hubris by one.', { rule: 'As an Ordeal, raises Hubris by one' }],
      ['Prone to Chance', 'minor', 'Personality', 'Must experiment whenever the work allows.', { rule: 'Warns of work without an experiment', limits: { excludes: ['Averse to Risk'] } }],
      ['Averse to Risk', 'minor', 'Personality', 'Never experiments.', { otherNames: ['Adverse to Risk'], rule: 'Warns of an experiment' }],
      ['Sever the Ties That Bind', 'major or minor', 'Personality', 'Gives up family and friends, and if Major also familiar and apprentice.'],
      ['Confraternity Member', 'minor', 'Story', 'Belongs to a small cult within Verditius, which asks favours.', { limits: { house: 'Verditius' } }],
    ),
    ...reprinted(TRAITS, ['Masterpiece', 'Forge-Companion', 'Venditor', 'Spontaneous Casting Tools', 'Consumed Casting Tools', 'Bound Casting Tools', 'Hobbled', 'Grudge', 'Primogeniture Lineage', 'Vendetta']),
  ],
})
