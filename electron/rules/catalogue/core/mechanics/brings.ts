import type { Brings } from '../../trait-entry'
import type { Workings } from './does'

const known = (score: number, content: string | undefined, ...types: string[]): Brings => ({
  reputations: types.map((type) => ({ content, type, score })),
})
const including = (...traits: string[]): Brings => ({ traits })
const MINOR_FLAW: Brings = { picks: [{ kind: 'flaw', size: 'minor' }] }

// prettier-ignore
const BROUGHT: Record<string, Brings> = {
  'Strong Faerie Blood': including('Second Sight'),
  'Leper Magus': including('Life Boost'),
  'Mythic Blood': { ...including('Minor Magical Focus'), ...MINOR_FLAW },
  'Bound to (Role) Role': including('Unaging'),
  Redcap: including('Well-Traveled'),
  'Faerie Doctor': including('Dowsing'),
  Nephilim: including('Strong Angelic Heritage'),
  'Spirit Votary': including('Second Sight'),
  Ineslemen: including('Noncombatant'),
  'Servant of the (Land)': including('Prohibition'),
  'Diedne Magic': { picks: [{ kind: 'flaw', size: 'major' }] },
  Sufi: MINOR_FLAW,
  'Warped by Magic': MINOR_FLAW,

  Berserk: { personality: { Angry: 2 } },
  'Uncertain Faith': { personality: { 'Uncertain Faith': 1 } },

  Baccalaureus: known(1, 'Bachelor of Arts', 'Academic'),
  Bard: known(1, 'Bard', 'Local'),
  'Senior Bard': known(2, 'Storyteller', 'Local'),
  'Master Bard': known(3, 'Master bard', 'Local'),
  'Cathedral School Master': known(2, 'Schoolmaster', 'Academic'),
  'Doctor in (Faculty)': known(3, 'Doctor', 'Academic'),
  'Magister in Artibus': known(2, 'Master of Arts', 'Academic'),
  'Magister in Medicina': known(3, 'Doctor of medicine', 'Academic'),
  'Physician of Salerno': known(2, 'Physician of Salerno', 'Academic'),
  Famous: known(4, undefined, 'Local'),
  'Hermetic Prestige': known(4, undefined, 'Hermetic'),
  Protection: known(3, 'Under protection', 'Local'),
  'Lone Redcap': { ...including('Well-Traveled'), ...known(2, 'Estranged', 'House Mercere') },
  'Rosh Beth Din': { ...including('Social Contacts'), ...known(2, 'Rosh Beth Din', 'Jewish') },
  'Senior Clergy': known(4, 'Senior cleric', 'Local', 'Church'),
  'Templar Commander': { ...including('Brother Knight', 'Temporal Influence'), ...known(3, 'Templar commander', 'Local') },
  'Templar Office Holder': known(2, 'Templar officer', 'Local'),
  'Templar Prestige': known(4, undefined, 'Templar'),

  Apostate: known(4, 'Apostate', 'Former faith'),
  'Black Sheep': known(2, undefined, 'Local'),
  Excommunicate: known(3, 'Excommunicate', 'Church'),
  'Failed Journeyman': known(2, 'Expelled from the guild', 'Local'),
  'Failed Master': known(4, 'Ruined a workshop', 'Local'),
  'Failed Monk': known(2, 'Left the cloister', 'Local', 'Church'),
  'Failed Student': known(2, 'Failed student', 'Academic'),
  'Feral Scent': known(2, 'Unclean', 'Local'),
  Gabai: known(2, 'Tax collector', 'Local'),
  'Hedge Wizard': known(3, 'Hedge wizard', 'Hermetic'),
  Infamous: known(4, undefined, 'Local'),
  'Infamous Master': known(3, undefined, 'Hermetic'),
  Outlaw: known(2, undefined, 'Local'),
  'Outlaw Leader': known(3, 'Outlaw', 'Local'),
  Outsider: known(1, undefined, 'Local'),
  'Raised from the Dead': known(4, 'Raised from the dead', 'Local'),
  Usurer: known(4, 'Usurer', 'Local'),
}

const ASKED: Record<string, string> = {
  'Mythic Blood': 'A Magical Focus in what?',
  Famous: 'Known as what?',
  Infamous: 'Known as what?',
}

export const BRINGS: Workings = Object.fromEntries(
  Object.entries(BROUGHT).map(([name, brings]) => [
    name,
    { brings, ...(ASKED[name] && { asks: ASKED[name] }) },
  ]),
)
