import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import { ABILITY_ITEMS } from '#rules/catalogue/core/abilities'
import type { Procedures, World } from '#rules/engine/ruleset'
import { xpIn } from '#rules/engine/state'
import { ownSpelling } from '#rules/game/characters/own-spelling'
import type { AbilityGroup, AbilityItem, AbilityType } from '#shared/catalogue'
import { folded } from '#shared/words'
import { findAbility, isLanguage } from '../catalogue/abilities'

/** The old editions' Abilities, as they are remembered: no list from their core books was at hand. */

type Lists = Record<AbilityGroup, string>

const BOTH: Lists = {
  talent: 'Athletics, Charm, Climb, Concentration, Finesse, Folk Ken, Guile, Penetration',
  skill: `Animal Handling, Boating, Bows, Brawl, Certámen, Chirurgy, Craft (Type), Crossbows, Disguise, Forgery,
    Great Weapon, Intrigue, Jongleur, Leadership, Legerdemain, Parma Magica, Pick Locks, Play (Instrument), Ride,
    Sing, Single Weapon, Stealth, Storytelling, Survival, Swim, Thrown Weapon, Wagoneering`,
  knowledge: `(Area) Lore, (Organization) Lore, Enigmatic Wisdom, Faerie Lore, Faerie Magic, Legend Lore,
    Magic Theory, Medicine, Occult Lore, Speak (Language)`,
}
const THIRD: Lists = {
  talent: 'Alertness, Charisma, Dodge, Pretend, Scan, Search, Subterfuge',
  skill: 'Acting, Debate, Diplomacy, Drinking, Evaluate, Intimidation, Meditation, Teaching, Track',
  knowledge: `Church Knowledge, Church Lore, Fantastic Beast Lore, Hermes History, Hermes Lore, Humanities,
    Scribe (Language), Scribe Latin`,
}
const FOURTH: Lists = {
  talent: 'Awareness',
  skill: `Bargain, Carouse, Chain Weapon, Disputatio, Etiquette, Hunt, Lectio, Longshaft Weapon, Scribe (Language),
    Scribe Latin, Shield and Weapon, Two Weapons`,
  knowledge: 'Alchemy, Artes Liberales, Civil and Canon Law, Herbalism, Hermetic Law, Philosophiae, Theology',
}

/** Who may learn it at creation follows the 5th edition's nearest Ability. */
const TYPES: [AbilityType, RegExp][] = [
  ['martial', /Weapons?$|^Crossbows/],
  ['arcane', /^(Certámen|Hermetic Law|Occult Lore|Fantastic Beast Lore)/],
  ['academic', /^(Scribe|Humanities|Theology|Church Knowledge|Lectio|Disputatio)/],
]

const item = (name: string, group: AbilityGroup): AbilityItem => ({
  name,
  type: TYPES.find(([, pattern]) => pattern.test(name))?.[0] ?? 'general',
  untrained: group !== 'knowledge',
  specialities: [],
  line: 'From this edition’s list, as it is remembered.',
  ...ABILITY_ITEMS.find((one) => one.name === name),
  group,
})

const listOf = (own: Lists): CatalogueChanges['abilities'] => ({
  hide: 'all',
  items: [
    ...[BOTH, own].flatMap((lists) =>
      (Object.keys(lists) as AbilityGroup[]).flatMap((group) =>
        lists[group].split(/,\s+/).map((name) => item(name, group)),
      ),
    ),
    ...ABILITY_ITEMS.filter(({ name, type }) => type === 'supernatural' || name === 'Heartbeast').map(
      ({ name }) => item(name, 'talent'),
    ),
  ],
})

export const OLD_ABILITIES = { 3: listOf(THIRD), 4: listOf(FOURTH) }

/** The old Abilities that serve for each of the 5th edition's. */
const SERVING: Record<3 | 4, Record<string, readonly string[]>> = {
  3: {
    Awareness: ['Alertness', 'Scan', 'Search'],
    Carouse: ['Drinking'],
    'Code of Hermes': ['Hermes Lore'],
    Hunt: ['Track'],
    'Order of Hermes Lore': ['Hermes Lore'],
    'Profession: Scribe': ['Scribe Latin'],
  },
  4: {
    'Code of Hermes': ['Hermetic Law'],
    'Profession: Scribe': ['Scribe Latin'],
    Teaching: ['Disputatio', 'Lectio'],
  },
}

const NEAREST_IN_BOTH = {
  'Art of Memory': 'Concentration',
  'Infernal Lore': 'Occult Lore',
  'Magic Lore': 'Legend Lore',
  Music: 'Sing',
}

export const NEAREST = {
  3: {
    ...NEAREST_IN_BOTH,
    'Artes Liberales': 'Humanities',
    Bargain: 'Evaluate',
    'Civil and Canon Law': 'Church Knowledge',
    'Common Law': 'Humanities',
    'Dominion Lore': 'Church Lore',
    Etiquette: 'Diplomacy',
    Philosophiae: 'Humanities',
    'Theology: Christian': 'Church Knowledge',
  },
  4: {
    ...NEAREST_IN_BOTH,
    'Common Law': 'Civil and Canon Law',
    'Dominion Lore': 'Theology',
    'Theology: Christian': 'Theology',
  },
}

export const oldAbilityFor = (edition: 3 | 4): Procedures['abilityFor'] => {
  const serving = new Map(Object.entries(SERVING[edition]))
  return (subject, who) => {
    if (who?.xp.has(subject)) return subject
    if (isLanguage(subject) && !/^(speak|scribe) |language/i.test(subject)) return `Speak ${subject}`
    const best = serving.get(subject)?.toSorted((a, b) => (who ? xpIn(who, b) - xpIn(who, a) : 0))
    return best?.[0] ?? ownSpelling(subject, who)
  }
}

/** Whether each Ability is a Talent, a Skill or a Knowledge. One that no list has is a Skill. */
export const groupsIn = ({ rules }: World): ((subject: string) => AbilityGroup) => {
  const items = new Map(rules.catalogue.all('abilities').map((one) => [folded(one.name), one.group]))
  return (subject) => {
    const family = /^scribe /i.test(subject) ? 'Scribe (Language)' : (findAbility(subject)?.name ?? '')
    const otherwise = isLanguage(subject)
      ? 'knowledge'
      : /^(affinity|knack)/i.test(subject)
        ? 'talent'
        : 'skill'
    return items.get(folded(subject)) ?? items.get(folded(family)) ?? otherwise
  }
}
