import type { Limits } from '../../trait-entry'
import type { Workings } from './does'

/** Who may take each Virtue and Flaw, and how often. An exclusion is given on one side only, and holds both ways. */

const MEANS = ['Wealthy', 'Poor']
const CLERGY = ['Hermetic Magus', 'Mendicant Friar', 'Priest']
const DEGREES = ['Baccalaureus', 'Magister in Artibus', 'Doctor in (Faculty)']
const LEARNED = { Latin: 5, 'Artes Liberales': 5 }
const UNEASE = ['The Gift', 'Magical Air']
const SIZES = ['Giant Blood', 'Large', 'Small Frame', 'Dwarf']
const BLOODS = ['Faerie Blood', 'Strong Faerie Blood', 'Mythic Blood']
const POWERS = ['Focus Power', 'Greater Power', 'Lesser Power', 'Personal Power', 'Ritual Power']
const RENOWN = [
  'Famous',
  'Hermetic Prestige',
  'Templar Prestige',
  'Physician of Salerno',
  'Rosh Beth Din',
  'Bard',
  'Senior Bard',
  'Master Bard',
]
const NOT_GROGS: Limits = { kinds: ['magus', 'apprentice', 'companion'] }

// prettier-ignore
const ROWS: [names: string | string[], limits: Limits][] = [
  [[
    ...POWERS, 'Demonic Might', 'Demonic Powers', 'Improved Characteristics', 'Magic Items', 'Mastered Spells', 'Mentored by Demons',
    'Minor Enchantments', 'Strong Angelic Heritage', 'Withstand Casting', 'Vulnerable Casting',
  ], { times: Infinity }],
  [[
    'Affinity with (Ability)', 'Puissant (Ability)', 'Extractor of (Form) Vis', 'Folk Magic', 'Greater Immunity', 'Learn (Ability) From Mistakes',
    'Master of (Form) Creatures', 'Performance Magic', 'Potent Magic', 'Social Contacts', 'Special Circumstances', 'Student of (Realm)',
    'Variable Power', 'Ways of the (Land)', 'Careless with (Ability)', 'Deteriorating Power', 'False Power', 'Flawed Parma Magica',
    'Incompatible Arts', 'Limited Magic Resistance', 'Necessary (Realm) Aura for (Ability)', 'Restricted Power', 'Slow Power', 'Vulnerable Magic',
  ], { times: Infinity, timesAlike: 1 }],
  [['Affinity with (Art)', 'Puissant (Art)'], { times: 2, timesAlike: 1 }],
  [['Great (Characteristic)', 'Poor (Characteristic)'], { times: Infinity, timesAlike: 2 }],
  // The book gives two Deficiencies to an apprentice whose master lacks two Arts.
  [['Deficient (Form)', 'Deficient (Technique)'], { times: Infinity, timesAlike: 1 }],
  [['Quiet Magic', 'Weak Characteristics', 'Beloved Rival'], { times: 2 }],

  [['Almogavar', 'Covenfolk', 'Custos', 'Guild Apprentice', 'Mendicant Friar', 'Turb Trained'], { excludes: MEANS }],
  [['Branded Criminal', 'Outcast', 'Perfectus', 'Poor'], { excludes: ['Wealthy'] }],
  ['Redcap', { excludes: [...MEANS, 'The Gift'] }],
  [['Failed Apprentice', 'Forge-Companion', 'Magical Air'], { excludes: ['The Gift'] }],
  ['Academic Concentration (Subject)', { excludes: ['Puissant Artes Liberales'] }],
  ['Blood of the Nephilim', { kinds: ['companion'], needs: ['Greedy'], excludes: ['The Gift', 'True Faith', ...SIZES, ...BLOODS, 'Age Quickly', 'Lycanthrope'] }],
  ['Demonic Blood', { excludes: ['Unaging', 'Age Quickly', 'Faerie Blood', 'Strong Faerie Blood', 'Magical Blood', 'Blood of the Nephilim'] }],
  ['Giant Blood', { excludes: SIZES.slice(1) }],
  ['Large', { excludes: SIZES.slice(2) }],
  ['Small Frame', { excludes: ['Dwarf'] }],
  ['Strong Faerie Blood', { excludes: ['Faerie Blood'] }],
  ['Forgettable Face', { excludes: ['Venus’ Blessing', 'Inspirational'] }],
  ['Blatant Gift', { excludes: ['Gentle Gift', 'Blatant Magical Air', 'Unbearable to (Beings)'] }],
  ['Offensive to (Beings)', { excludes: ['Magical Air', 'Blatant Gift'] }],
  ['Bound Magic', { excludes: ['Harnessed Magic'] }],
  ['Fettered Magic', { excludes: ['Tethered Magic'] }],
  ['Ceremonial Spontaneous Magic', { excludes: ['Difficult Spontaneous Magic', 'Weak Spontaneous Magic'] }],
  ['Incompatible Arts', { excludes: ['Deficient (Form)', 'Deficient (Technique)'] }],
  ['Vulnerable Casting', { excludes: ['Withstand Casting'] }],
  ['Night Terrors', { excludes: ['Sleep Disorder'] }],
  ['No Sense of Direction', { excludes: ['Well-Traveled'] }],
  ['Uncertain Faith', { excludes: ['True Faith'] }],
  ['Judged Unfairly', { excludes: RENOWN }],
  ['Weak Personality', { excludes: ['Berserk', 'Uncertain Faith'], personality: 1 }],
  ['Fickle Nature', { personality: 4 }],

  [['Inoffensive to (Beings)', 'Unbearable to (Beings)', 'Blatant Magical Air'], { needs: [UNEASE] }],
  ['Apprentice', { needs: ['The Gift'] }],
  [['Demonic Might', 'Demonic Powers'], { needs: ['Demonic Blood'] }],
  ['Strong Angelic Heritage', { needs: ['Blood of the Nephilim'] }],
  ['Leper Magus', { needs: ['Leprosy'], house: 'Tytalus' }],
  ['License of Absence', { needs: ['Priest'], excludes: ['Senior Clergy'] }],
  ['Magic Items', { needs: ['Redcap'] }],
  ['Mercurian Magic', { needs: ['Ceremonial Spontaneous Magic'] }],
  [['Rabbi', 'Shamash', 'Sofer'], { needs: ['Educated, Hebrew'] }],
  ['Trained Assassin', { needs: [['Fida’i', 'Lasiq']] }],
  [['Variable Power', 'Deteriorating Power'], { needs: [POWERS.slice(1)] }],
  ['Hermetic Patron', { needs: [['Hermetic Magus', 'Redcap', 'Lone Redcap']] }],
  ['University Dean', { needs: ['Doctor in (Faculty)'], excludes: ['Poor'], age: { least: 40 } }],
  ['Devil Child', { needs: ['Demonic Blood', ['Demonic Might', 'Demonic Powers'], 'Puissant Guile'] }],
  ['Faerie Doctor', { needs: ['Wise One', 'Curse-Throwing'] }],
  ['Nephilim', { needs: ['Blood of the Nephilim', 'Greater Immunity', 'Great Stamina', 'Great Strength', 'Improved Characteristics', 'Sense Holiness and Unholiness'] }],
  ['Spirit Votary', { needs: ['Spiritual Pact'] }],

  [MEANS, { kinds: ['companion'] }],
  [['Hermetic Magus', 'Tormenting Master'], { kinds: ['magus'] }],
  [['Temporal Influence', 'Outlaw Leader'], NOT_GROGS],
  ['Night Terrors', { kinds: ['companion', 'grog'] }],
  ['Bound to (Role) Role', { kinds: ['grog'] }],
  [['Domestic Animal', 'Ferocity', 'Companion Animal'], { kinds: ['creature', 'familiar'] }],
  [['Heartbeast', 'Clan Ilfetu'], { house: 'Bjornaer' }],
  ['The Enigma', { house: 'Criamon' }],
  ['Brutal Artist', { house: 'Jerbiton' }],
  ['Faerie Magic', { house: 'Merinita' }],
  [['Verditius Magic', 'Bound Casting Tools', 'Consumed Casting Tools', 'Spontaneous Casting Tools', 'Primogeniture Lineage', 'Vendetta'], { house: 'Verditius' }],

  ['Bard', { age: { least: 20 } }],
  ['Senior Bard', { age: { least: 22 } }],
  ['Master Bard', { age: { least: 25 } }],
  ['Cathedral School Master', { age: { least: 30, lessInt: true }, scores: { ...LEARNED, Teaching: 3 }, alongside: ['Baccalaureus', 'Priest'] }],
  ['Doctor in (Faculty)', { age: { least: 27, lessInt: true }, scores: LEARNED }],
  ['Magister in Medicina', { age: { least: 27, lessInt: true }, scores: { ...LEARNED, Medicine: 5 }, alongside: ['Hermetic Magus', 'Priest'] }],
  ['Magister in Artibus', { age: { least: 25, lessInt: true }, scores: LEARNED }],
  ['Rosh Beth Din', { age: { least: 30, lessInt: true }, scores: { Hebrew: 5, 'Rabbinic Law': 5, 'Theology: Judaism': 5 } }],
  [['Supernatural Beauty', 'Envied Beauty'], { characteristics: { pre: { least: 1 } } }],
  ['Uncontrollable Strength', { characteristics: { str: { least: 0 } } }],
  ['Uninspirational', { characteristics: { pre: { most: 0 }, com: { most: 0 } } }],

  [DEGREES, { alongside: CLERGY }],
  ['Jurist', { alongside: [...DEGREES, 'Priest', 'Mendicant Friar'] }],
  ['Knight', { alongside: ['Landed Noble'] }],
  ['Mamluk', { alongside: ['Emir', 'Muqta’'] }],
  ['Emir', { alongside: ['Muqta’'] }],
  [[
    'Lone Redcap', 'Male Guild Sponsor', 'Paid Rights', 'Shadchan', 'Sufi', 'Templar Confrere or Consoeur', 'Templar Office Holder', 'Gabai',
    'Fida’i', 'Lasiq',
  ], { alongside: 'any' }],
]

export const LIMITS: Workings = {}
for (const [names, limits] of ROWS)
  for (const name of [names].flat()) LIMITS[name] = { limits: { ...LIMITS[name]?.limits, ...limits } }
