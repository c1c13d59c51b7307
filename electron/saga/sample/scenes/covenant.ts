import { FOUNDED } from '../founding'
import { event, type Scene } from '../script'

const FOUNDERS = ['@Esclarmonda', '@Odalric', '@Isaut', '@Ferran', '@Maurina']

const clause = (when: string, name: string, notes: string): Scene =>
  event(when, { kind: 'charter', record: { name, notes } })

// prettier-ignore
const SITUATION: Scene[] = [
  event(FOUNDED, { kind: 'covenantStanding', record: { season: 'Spring', founded: 1220 } }),
  ...['Aura, minor', 'Aura, minor', 'Seclusion'].map((name) => event(FOUNDED, { kind: 'boons', record: { name } })),
  event(FOUNDED, { kind: 'hooks', record: { name: 'Regio, minor', notes: 'The drowned village.' } }),
  event(FOUNDED, { kind: 'hooks', record: { name: 'Protector', notes: 'The shepherds of the high valley.' } }),
  event(FOUNDED, { kind: 'hooks', record: { name: 'Favors', notes: 'Owed to the Count of Foix, for the land.' } }),
  event('Autumn 1222', { kind: 'hooks', id: 'abbot', record: { name: 'Rival, minor', notes: 'Abbot Isarn wants his tithes.' } }),
  event('Spring 1230', { kind: 'hooks', id: 'abbot' }),
  event('Summer 1220', { kind: 'places', record: { name: 'Santa Lucia', aura: 7, where: 'Under the tarn', regio: true, notes: 'The doors are shut and the tables laid.' } }),
  event('Autumn 1222', { kind: 'places', record: { name: 'Abbey of Sant Volusian', realm: 'Divine', aura: 4, where: 'Foix' } }),
  event('Autumn 1223', { kind: 'places', record: { name: 'The izard’s corrie', realm: 'Faerie', aura: 3, where: 'Above the landslip' } }),
]

// prettier-ignore
const FINANCES: Scene[] = [
  event(FOUNDED, { kind: 'household', record: { laborers: 16, horses: 4, arms: 192 } }),
  event(FOUNDED, { kind: 'moneyCounted', pounds: 60 }),
  event(FOUNDED, { kind: 'incomes', record: { name: 'Wool from the high pastures', pounds: 40 } }),
  event(FOUNDED, { kind: 'incomes', record: { name: 'Tolls at the Pass of the Bear', pounds: 40 } }),
  event(FOUNDED, { kind: 'craftsmen', record: { name: 'Blacksmith', category: 'consumables', score: 6, who: '@Jaufre' } }),
  event(FOUNDED, { kind: 'craftsmen', record: { name: 'Stonemason', category: 'buildings', score: 6, who: '@Tomas' } }),
  event('Spring 1224', { kind: 'savings', record: { name: 'Ferran’s everlasting hearth', category: 'consumables', pounds: 3 } }),
  event('Summer 1226', { kind: 'incomes', record: { name: 'Sancha’s bells', pounds: 20 } }),
  event('Winter 1226', { kind: 'money', pounds: -18, reason: 'wintering forty refugees' }),
  event('Winter 1226', { kind: 'loyalty', points: 9, reason: 'the magi held the pass' }),
  event('Summer 1228', { kind: 'money', pounds: -6, reason: 'the journey to the Tribunal' }),
]

// prettier-ignore
const COUNCIL: Scene[] = [
  clause(FOUNDED, 'Of the council', 'Each member has one voice. The council meets on the first day of every season, and the Princeps breaks a tie.'),
  clause(FOUNDED, 'Of what is held in common', 'The library and the vis of the valley belong to all. No book leaves the shore without a vote.'),
  clause('Autumn 1224', 'Of the bell', 'Whoever hears the bell shall **count the strokes**, and tell the steward at once.'),
  ...FOUNDERS.map((who) => event(FOUNDED, { kind: 'members', record: { who, rank: 'Founder' } })),
  event(FOUNDED, { kind: 'offices', id: 'princeps', record: { name: 'Princeps', who: '@Esclarmonda' } }),
  event('Spring 1227', { kind: 'offices', id: 'princeps', record: { name: 'Princeps', who: '@Odalric', notes: 'Chosen for seven years.' } }),
  event(FOUNDED, { kind: 'offices', record: { name: 'Steward', who: '@Bruna', duty: 'steward' } }),
  event(FOUNDED, { kind: 'offices', record: { name: 'Captain of the turb', who: '@Guiraut', duty: 'captain' } }),
  event('Spring 1221', { kind: 'votes', record: { name: 'To keep the child from the boat', proposer: '@Esclarmonda', ayes: ['@Esclarmonda', '@Isaut', '@Maurina'], noes: ['@Odalric'], abstained: ['@Ferran'] } }),
  event('Autumn 1226', { kind: 'votes', record: { name: 'To shut the gate on the refugees', proposer: '@Odalric', ayes: ['@Odalric', '@Esclarmonda'], noes: ['@Ferran', '@Isaut', '@Maurina'], notes: 'Ferran asked leave to clear some brushwood.' } }),
  event('Spring 1231', { kind: 'votes', record: { name: 'To hang the clapper', proposer: '@Isaut', ayes: FOUNDERS } }),
]

// prettier-ignore
const PEOPLE: Scene[] = [
  event(FOUNDED, { kind: 'classes', record: { subject: 'Latin', who: '@Father Benezet', when: 'Every Winter' } }),
  event('Spring 1223', { kind: 'experts', record: { name: 'Mestre Bonafos', subject: 'Civil and Canon Law', score: 6, where: 'Pamiers' } }),
  event(FOUNDED, { kind: 'contacts', record: { name: 'Garsenda of Mercere', sort: 'redcap', notes: 'Calls at Easter and Michaelmas, if the pass is open.' } }),
  event('Autumn 1222', { kind: 'contacts', record: { name: 'Abbot Isarn', role: 'Abbot of Sant Volusian', where: 'Foix' } }),
  event('Autumn 1223', { kind: 'contacts', record: { name: 'The white izard', sort: 'animal', patron: '@Maurina' } }),
  event('Autumn 1225', { kind: 'guests', id: 'brokk', record: { name: 'Brokk of Verditius', host: '@Esclarmonda', token: true } }),
  event('Spring 1226', { kind: 'guests', id: 'brokk' }),
  event('Autumn 1231', { kind: 'guests', record: { name: 'Sabeline of Criamon', host: '@Isaut', notes: 'Has come to listen.' } }),
  event('Winter 1231', { kind: 'covenantPages', record: { name: 'What the bell means', topic: 'Rumours', notes: '- **Two strokes:** a stranger is coming.\n- **Three:** a death.\n- **Four:** the kitchen says a wedding, and the turb a war.' } }),
]

export const covenant: Scene[] = [...SITUATION, ...FINANCES, ...COUNCIL, ...PEOPLE]
