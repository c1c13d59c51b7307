import type { Adjustment, RuledSituation } from '#rules/engine/modifier'
import type { Ruleset, Variant } from '#rules/engine/ruleset'
import type { Character, State } from '#rules/engine/state'
import { bondOf } from '#rules/game/characters/familiar'
import { score, scoreInUse } from '#rules/game/characters/scores'
import { hasTaken } from '#rules/game/characters/traits'
import { deviceIn, talismanOf } from '#rules/game/enchanting/devices'
import { elderRuneTerms, RUNE_LEVELS } from '#rules/game/enchanting/elder-runes'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { lowestArt } from '#rules/game/magic/arts'
import type { ActivityOf } from '#shared/activities'
import type { Input } from '#shared/entry'
import type { Spell } from '#shared/spell'
import { folded } from '#shared/words'
import { vesselTerms } from './alchemy'
import { faerieLearning } from './faerie-nature'
import { hubrisOf } from './hubris'
import { IMMORTAL } from './immortality'
import { likeTraitTerms } from './like-traits'
import { philosophiaeOf } from './work'

/** What Mysteries add to the totals of ordinary work. The fields that they read are shown only to their Initiates. */

const BOOK_BONUSES = { lesser: 4, greater: 8 }
const SENSORY_TARGETS = ['flavor', 'flavour', 'texture', 'scent', 'sound', 'spectacle']
const SENSES = ['taste', 'touch', 'smell', 'hearing', 'vision']

const isSensory = ({ technique, target = '' }: Spell): boolean =>
  SENSORY_TARGETS.includes(folded(target)) || (technique === 'Intellego' && SENSES.includes(folded(target)))

export const arithmeticOf = (rules: Ruleset, who: Character): number =>
  scoreInUse(rules, who, 'Artes Liberales', ['arithmetic']).value

export const bookBonus = (rules: Ruleset, who: Character, book: keyof typeof BOOK_BONUSES): number =>
  Math.min(BOOK_BONUSES[book], arithmeticOf(rules, who))

const inventing = (rules: Ruleset, who: Character, doing: ActivityOf<'invent'>): (Adjustment | false)[] => {
  const { realmLore, names, nameHiding, rote } = doing
  const upToTheory = (value: number): number => Math.min(value, scoreInUse(rules, who, MAGIC_THEORY).value)
  const isOfSenses =
    isSensory(doing.spell) && (doing.also ?? []).every(({ spell }) => spell && isSensory(spell))
  return [
    isOfSenses &&
      hasTaken(rules, who, 'sensory-magic') && {
        id: 'sensory-magic',
        label: 'Sensory Magic: Heartbeast',
        add: scoreInUse(rules, who, 'Heartbeast').value,
      },
    !!realmLore && {
      id: 'hermetic-theurgy',
      label: `Hermetic Theurgy: ${realmLore}`,
      add: scoreInUse(rules, who, realmLore).value,
    },
    !!names && { id: 'names-of-power', label: 'Names of Power', add: upToTheory(names) },
    !!nameHiding && { id: 'hermetic-synthemata', label: 'Name hiding', add: -nameHiding },
    !!rote && {
      id: 'hermetic-numerology',
      label: 'A Rote: arithmetic',
      add: upToTheory(arithmeticOf(rules, who)),
    },
  ]
}

const NATIVITY = 2

const instilling = (
  state: State,
  rules: Ruleset,
  who: Character,
  doing: ActivityOf<'instil'>,
): (Adjustment | false)[] => {
  const [, device] = deviceIn(state, doing.item)
  const isHers = device.talismanOf === who.id || device.tiedTo === who.id || device.might !== undefined
  const charms = Math.min(doing.charms ?? 0, score(rules, who, 'Faerie Magic'))
  const categories = Math.min(charms, doing.charmCategories ?? 1)
  return [
    ...elderRuneTerms(rules, who, device, doing.power.spell),
    isHers &&
      hasTaken(rules, who, 'verditius-magic') && { id: 'hubris', label: 'Hubris', add: hubrisOf(rules, who) },
    { id: 'symbolic-magic', label: 'Charms', add: 2 * (charms + categories) },
  ]
}

const labTerms = (state: State, rules: Ruleset, who: Character, doing: Input): (Adjustment | false)[] => [
  ...(doing.kind === 'invent' ? inventing(rules, who, doing) : []),
  ...(doing.kind === 'instil' ? instilling(state, rules, who, doing) : []),
  ...(doing.kind === 'extract' && hasTaken(rules, who, 'hermetic-alchemy')
    ? vesselTerms({ rules }, who, doing.vessel ?? []).map(({ label, value }) => ({ label, add: value }))
    : []),
  'linkedBy' in doing &&
    doing.linkedBy !== undefined && {
      id: 'celestial-magic',
      label: 'Astrological link',
      add: NATIVITY + doing.linkedBy,
    },
  'spirits' in doing &&
    !!doing.spirits && { id: 'spirit-familiar', label: 'Isis cord', add: bondOf(state, who)?.silver ?? 0 },
  'numerologistsBook' in doing &&
    !!doing.numerologistsBook && {
      id: 'hermetic-numerology',
      label: 'Numerologist’s Book',
      add: bookBonus(rules, who, doing.numerologistsBook),
    },
]

/** The Criamon stations at which Enigmatic Wisdom serves for an Ability. */
const WISDOM_SERVES = new Map([
  ['Chirurgy', ['station-of-the-perfect-tool']],
  ['Medicine', ['station-of-the-perfect-tool']],
  ['Second Sight', ['station-of-true-sight']],
  ['Magic Sensitivity', ['station-of-true-sight', 'station-of-the-eater-of-sin']],
])

const wisdomInstead = ({ who, rules, subjects }: RuledSituation): Adjustment[] => {
  const id = who && WISDOM_SERVES.get(subjects?.[0] ?? '')?.find((one) => hasTaken(rules, who, one))
  return who && id
    ? [{ id, label: 'Enigmatic Wisdom in its place', min: scoreInUse(rules, who, 'Enigmatic Wisdom').value }]
    : []
}

const ON_ITEMS: readonly (Input['kind'] | undefined)[] = [
  'lesser',
  'openItem',
  'instil',
  'openTalisman',
  'castingTool',
  'reforge',
  'openAttuned',
  'automaton',
]

export const mysteryTerms = (state: State): Variant['adjust'] => ({
  labTotal: ({ who, rules, doing, tags, subjects = [] }) => {
    if (!who || !doing || !('who' in doing) || doing.who !== who.id) return []
    if (tags?.includes('bindingCreature'))
      return [{ id: 'hubris', label: 'Hubris', add: hubrisOf(rules, who) }]
    const sin = 'sin' in doing && !!doing.sin && subjects.length > 0
    return [
      ...labTerms(state, rules, who, doing),
      sin && { id: 'chthonic-magic', label: 'Chthonic Magic: a sin', add: lowestArt(rules, who, subjects) },
    ].filter((one) => one !== false)
  },
  effectLevel: ({ doing }) => {
    const runes = doing?.kind === 'instil' ? (deviceIn(state, doing.item)[1].elderRunes ?? []) : []
    return [{ label: 'Elder Runes', add: RUNE_LEVELS * runes.length }]
  },
  seasonVis: ({ who, rules, doing }) => {
    if (!who) return []
    const times =
      hasTaken(rules, who, 'verditius-elder-runes') && ON_ITEMS.includes(doing?.kind)
        ? philosophiaeOf({ rules }, who)
        : 0
    const isFaerie = doing && 'faerieVis' in doing && doing.faerieVis
    const isInfernal = doing && 'infernalVis' in doing && doing.infernalVis
    return [
      {
        id: 'chthonic-magic',
        label: 'Twice Chthonic Magic',
        add: isInfernal ? 2 * scoreInUse(rules, who, 'Chthonic Magic').value : 0,
      },
      {
        id: 'faerie-magic',
        label: 'Twice Faerie Magic',
        add: isFaerie ? 2 * scoreInUse(rules, who, 'Faerie Magic').value : 0,
      },
      {
        id: 'verditius-elder-runes',
        label: 'Magic Theory × Philosophiae',
        min: times && times * scoreInUse(rules, who, MAGIC_THEORY).value,
      },
    ]
  },
  expiryPace: ({ who, rules, doing }) =>
    who &&
    doing?.kind === 'instil' &&
    talismanOf(state, who)?.[0] === deviceIn(state, doing.item)[0] &&
    hasTaken(rules, who, 'inscription-on-the-soul')
      ? [{ label: 'Inscription on the Soul', min: 2 }]
      : [],
  talismanCapacity: ({ who, rules, doing }) =>
    who &&
    doing?.kind === 'openTalisman' &&
    (who.mysteries.has(IMMORTAL) || hasTaken(rules, who, 'inscription-on-the-soul'))
      ? [
          {
            label: `${who.mysteries.has(IMMORTAL) ? 'An immortal' : 'Inscription on the Soul'} has no limit`,
            min: (talismanOf(state, who)?.[1].capacity ?? 0) + doing.pawns,
          },
        ]
      : [],
  scoreInUse: wisdomInstead,
  advancement: faerieLearning,
  ...likeTraitTerms(state),
})
