import type { Modifier } from '#rules/engine/modifier'
import { findAbility, isLanguage } from '../../abilities'
import type { Mechanics, TraitModifier } from '../../trait-entry'
import { ABILITY_ITEMS } from '../abilities'
import { does, isMartial, type Workings } from './does'

const ACADEMIC = 'Academic Abilities'
const ARCANE = 'Arcane Abilities'
const MARTIAL = 'Martial Abilities'
const AREA = '(Area) Lore'
const ORGANIZATION = '(Organization) Lore'
const LIVING = '(Living Language)'
const REALM_LORES = ['Dominion Lore', 'Faerie Lore', 'Infernal Lore', 'Magic Lore']
const SCHOOLING = ['Latin', 'Artes Liberales']
const SOCIAL = ['Bargain', 'Carouse', 'Charm', 'Etiquette', 'Folk Ken', 'Guile', 'Intrigue']
const BARDIC = ['Art of Memory', 'Profession: Storyteller', 'Profession: Poet', AREA, ORGANIZATION]
const HUNTING = ['Animal Handling', 'Etiquette', 'Hunt', 'Latin', 'Ride']

const add = (total: Modifier['total'], by: number): Modifier => ({ total, add: by })
const pool = (xp: number, xpFor: string[], ...opens: string[]): Mechanics => ({ xp, xpFor, opens })
const opening = (opens: string[], names: string[]): Workings =>
  Object.fromEntries(names.map((name) => [name, { opens }]))
const bodily = (by: number): Modifier => ({
  ...add('startingCharacteristic', by),
  when: { any: ['str', 'sta'] },
})
const step = (by: number): Mechanics => does({ ...add('startingCharacteristic', by), when: { chosen: true } })
const barred = (of: TraitModifier['of']): TraitModifier => ({ total: 'abilityCap', max: 0, of })
/** Lore that may be begun at 1, and no higher without another way to it. */
const smattering = (...opens: string[]): Mechanics => ({
  opens,
  ...does({
    total: 'abilityCap',
    max: 1,
    of: (name) => opens.includes(name),
    unless: ['the-gift', 'arcane-lore', 'student-of-realm', 'faerie-blood'],
  }),
})
const affinity: Modifier = { total: 'startingXp', times: 1.5, round: 'up', when: { chosen: true } }

/** Each Supernatural Ability comes with the Virtue of its name. */
const POWERS: Workings = Object.fromEntries(
  ABILITY_ITEMS.filter(({ type }) => type === 'supernatural').map(({ name }) => [name, { grants: name }]),
)

// prettier-ignore
export const CREATION: Workings = {
  ...POWERS,
  ...opening([ACADEMIC], [
    '’Alim', 'Archieunuch', 'Beadle', 'Brother Chaplain', 'Bureaucrat', 'Clerk', 'Eunuch', 'Failed Monk', 'Guild Dean',
    'Guild Master', 'Mazdean Priest', 'Mendicant Friar', 'Notary', 'Perfectus', 'Prestigious Student', 'Priest',
    'Religious', 'Senior Clergy', 'Senior Master', 'Templar Administrator', 'Town Magistrate',
    'Troubadour/Trobairitz',
  ]),
  ...opening([MARTIAL], [
    'Almogaten', 'Almogavar', 'Berserk', 'Branded Criminal', 'Brother Sergeant', 'Emir', 'Fida’i', 'Knight', 'Lasiq',
    'Mercenary Captain', 'Outlaw', 'Outlaw Leader',
  ]),
  ...opening(['Faerie Lore'], [
    'Faerie Blood', 'Faerie Friend', 'Faerie Upbringing', 'Familiarity with the Fae', 'Strong Faerie Blood',
  ]),
  ...opening(['Magic Lore'], ['Magical Blood', 'Master of (Form) Creatures', 'Monstrous Blood']),
  ...opening(['Magic Lore', 'Faerie Lore'], ['Pagan']),
  ...opening(['Latin'], ['Covenant Upbringing']),
  ...opening(SCHOOLING, ['Lupus']),
  ...opening(['Theology: Islam', 'Islamic Law', 'Dominion Lore'], ['Sufi']),
  ...opening(['Infernal Lore'], ['Demonic Blood', 'Diabolic Past']),
  ...opening(REALM_LORES, ['Folk Magic', 'Student of (Realm)']),
  // The first two open one of these groups, and Wise One either of its two. Which is the player's to say.
  ...opening([ACADEMIC, ARCANE, MARTIAL], ['Custos', 'Templar Specialist', 'Failed Apprentice']),
  'Wise One': { opens: [ACADEMIC, ARCANE] },
  'Brother Knight': { opens: [ACADEMIC, MARTIAL] },
  Jurist: { opens: [...SCHOOLING, 'Civil and Canon Law'] },
  Mamluk: { opens: [MARTIAL, 'Theology: Islam'] },
  'Turb Trained': { opens: [MARTIAL, '(Dead Language)'] },
  'University Grammar Teacher': { opens: SCHOOLING },
  'Church Upbringing': { opens: [...SCHOOLING, 'Theology: Christian'] },

  Heartbeast: { grants: 'Heartbeast' },
  'The Enigma': { grants: 'Enigmatic Wisdom' },
  'Faerie Magic': { grants: 'Faerie Magic', brings: { realm: 'Faerie' }, rule: 'Faerie auras help in full; may stand in for Magic Theory, and raises the limit on faerie vis' },

  'Arcane Lore': { ...pool(50, [ARCANE], ARCANE), ...does({ total: 'abilityCap', max: 0, when: { subject: 'Parma Magica' }, unless: ['the-gift'] }) },
  Baccalaureus: pool(90, SCHOOLING),
  'Cathedral School Master': pool(240, [ACADEMIC, 'Teaching'], ACADEMIC),
  'Clan Ilfetu': pool(50, ['House Bjornaer Lore', 'Magic Lore', 'Gothic']),
  'Craft Guild Training': pool(50, ['Craft (Type)', 'Profession (Type)', 'Bargain', ORGANIZATION]),
  'Doctor in (Faculty)': pool(300, [ACADEMIC], ACADEMIC),
  Educated: pool(50, SCHOOLING, ACADEMIC),
  'Educated, Bardic': pool(50, BARDIC),
  'Educated, Hebrew': pool(50, ['Hebrew', 'Aramaic', 'Theology: Judaism', 'Judaic Lore'], ACADEMIC),
  'Educated, Islamic': pool(50, ['Arabic', 'Persian', 'Greek', 'Theology: Islam', 'Islamic Law', ...SCHOOLING], ACADEMIC),
  'Educated, Vernacular': pool(50, [ACADEMIC, 'Bargain', ORGANIZATION, 'Profession: Merchant', LIVING], ACADEMIC),
  Falconer: pool(50, [...HUNTING, AREA, 'Profession: Falconer']),
  'Forge-Companion': pool(50, ['Craft (Type)']),
  'Hermetic Experience': pool(50, ['Order of Hermes Lore', 'Magic Lore', 'Latin']),
  Ineslemen: pool(50, ['Theology: Islam', 'Islamic Law', ...REALM_LORES], 'Theology: Islam', 'Islamic Law', ...REALM_LORES),
  'Lone Redcap': pool(300, [], ACADEMIC, ARCANE, MARTIAL),
  'Magister in Artibus': pool(240, [ACADEMIC, 'Teaching'], ACADEMIC),
  'Magister in Medicina': pool(300, [ACADEMIC], ACADEMIC),
  Marshal: pool(50, [...HUNTING, 'Profession: Marshal'], MARTIAL),
  'Master Bard': pool(240, [...BARDIC, 'Faerie Lore', 'Magic Lore'], ARCANE),
  'Master of Kennels': pool(50, [...HUNTING, 'Profession: Master of Kennels'], MARTIAL),
  'Mastered Spells': pool(50, ['Spell mastery']),
  'Mentored by Demons': { ...pool(50, [], ACADEMIC, ARCANE, MARTIAL), ...does({ total: 'abilityCap', min: 99 }) },
  'Physician of Salerno': pool(50, ['Medicine', 'Philosophiae']),
  'Privileged Upbringing': pool(50, ['General Abilities', ACADEMIC, MARTIAL]),
  Redcap: pool(300, [], ACADEMIC, ARCANE, MARTIAL),
  'Rosh Beth Din': pool(50, ['Hebrew', 'Rabbinic Law', 'Theology: Judaism'], ACADEMIC),
  'Schooled in Crime': pool(50, [AREA, 'Athletics', 'Awareness', 'Bargain', 'Brawl', 'Charm', 'Guile', 'Legerdemain', 'Stealth']),
  'Senior Bard': pool(90, [...BARDIC, 'Faerie Lore', 'Magic Lore'], ...REALM_LORES),
  Shadchan: pool(50, [...SOCIAL, AREA]),
  'Simple Student': { ...pool(30, SCHOOLING), asks: 'How many years finished?' },
  'Trained Assassin': pool(50, [MARTIAL, 'Athletics', 'Guile', 'Stealth']),
  Venditor: pool(50, ['Bargain', 'Charm', 'Folk Ken', 'Guile', 'Intrigue', LIVING], ACADEMIC),
  Warrior: pool(50, [MARTIAL], MARTIAL),
  'Well-Traveled': pool(50, [...SOCIAL.filter((name) => name !== 'Intrigue'), AREA, LIVING]),

  'Affinity with (Ability)': does(affinity, { ...add('abilityCap', 2), when: { chosen: true } }),
  'Affinity with (Art)': does(affinity),
  Linguist: does({ total: 'startingXp', times: 1.25, round: 'up', when: { all: ['language'] } }),
  'Flawless Magic': does({ total: 'startingXp', times: 2, when: { all: ['mastery'] } }),
  Savantism: does(
    { total: 'childhoodXp', times: 0.5 },
    { total: 'laterLifeXp', times: 0.5, round: 'none' },
    { total: 'abilityCap', max: 3, when: { chosen: false } },
    { total: 'abilityCap', min: 6, max: 6, when: { chosen: true } },
  ),
  'Feral Upbringing': does({ total: 'nativeLanguageXp', max: 0 }, add('childhoodXp', 75), barred(isLanguage)),
  'Sheltered Upbringing': does(barred((name) => name === 'Leadership' || (name !== 'Carouse' && SOCIAL.includes(name)))),
  'Foreign Upbringing': does({ total: 'abilityCap', times: 0.5, round: 'up', of: (name) => [AREA, ORGANIZATION, LIVING].includes(findAbility(name)?.name ?? '') }),
  Enfeebled: does(barred(isMartial)),
  'Ability Block': does({ ...barred(isMartial), variety: /martial/i }),
  'Imagined Folk Tradition Vulnerability': smattering('Faerie Lore'),
  'Magical Fascination': smattering('Faerie Lore', 'Magic Lore'),
  'Devil Child': does(add('virtuePoints', 3)),
  'Warped by Magic': { ...does(add('startingWarping', 5)), opens: ['Magic Lore'] },
  'Raised from the Dead': does(add('startingWarping', 3)),
  Wealthy: does(add('laterLifeXp', 5)),
  Poor: does(add('laterLifeXp', -5)),
  'Skilled Parens': does(add('apprenticeshipXp', 60), add('apprenticeshipSpells', 30)),
  'Weak Parens': does(add('apprenticeshipXp', -60), add('apprenticeshipSpells', -30)),

  'Improved Characteristics': does(add('characteristicPoints', 3)),
  'Weak Characteristics': does(add('characteristicPoints', -3)),
  'Great (Characteristic)': step(1),
  'Poor (Characteristic)': step(-1),
  'Giant Blood': does(add('startingSize', 2), bodily(1)),
  Large: does(add('startingSize', 1)),
  'Blood of the Nephilim': { ...does(add('startingSize', 1)), opens: ['Dominion Lore'] },
  'Small Frame': does(add('startingSize', -1)),
  Dwarf: does(add('startingSize', -2), bodily(-1)),
  'Self-Confident': does({ ...add('startingConfidence', 1), min: 2 }, { ...add('startingConfidencePoints', 2), min: 5 }),
  Ferocity: does({ total: 'startingConfidence', min: 1 }, { total: 'startingConfidencePoints', min: 3 }),
  'Low Self-Esteem': does({ total: 'startingConfidence', max: 0 }, { total: 'startingConfidencePoints', max: 0 }),
}
