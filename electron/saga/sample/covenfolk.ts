import type { Person } from './person'

const companion = (role: string): Person['facts'] => ({ kind: 'companion', role, confidence: 1 })
const grog = (role: string): Person['facts'] => ({ kind: 'grog', role })

export const newborn = (name: string, notes?: string): Person => ({
  name,
  age: 0,
  facts: { kind: 'child' },
  notes,
})

// prettier-ignore
export const COVENFOLK: Person[] = [
  { name: 'Father Benezet', age: 49, facts: companion('Chaplain'), duty: 'school', storied: true, characteristics: [2, 1, -1, 0, 1, 2, -1, -1], abilities: 'Theology: Christian 4 (the saints), Medicine 4 (the old), Latin 5 (liturgy), Artes Liberales 4 (grammar), Teaching 4 (children), Church Lore 3 (abbeys), Occitan 5 (sermons)', traits: ['Priest', 'Good Teacher', 'Monastic Vows', 'Soft-Hearted'], personality: { Kind: 3, Brave: -1 }, notes: 'Once infirmarian of Sant Volusian. He left after a quarrel with the abbot, and kept the key to the muniment chest.' },
  { name: 'Azalais de Montgrenier', age: 29, facts: companion('Dispossessed lady'), storied: true, characteristics: [1, 1, -1, 0, 3, 2, 0, 0], abilities: 'Intrigue 4 (the court of Foix), Etiquette 4 (nobility), Charm 4 (wit), Ride 3 (mountains), Leadership 2 (households), Occitan 5 (verse), French 2 (courtesies)', traits: ['Gentlewoman', 'Social Contacts', 'Puissant Intrigue', 'Enemies (the crusaders who hold her castle)', 'Proud'], personality: { Proud: 2, Loyal: 2 }, notes: 'Speaks for the covenant wherever The Gift would spoil things.' },
  { name: 'Guiraut', age: 38, facts: grog('Turb captain'), duty: 'drill', storied: true, characteristics: [0, 1, 2, 2, 1, 0, 1, 0], abilities: 'Leadership 3 (the turb), Single Weapon 7 (mace), Brawl 4 (grappling), Awareness 3 (night watch), Occitan 5 (orders)', traits: ['Warrior', 'Tough', 'Missing Ear'], personality: { Loyal: 3, Brave: 2 } },
  { name: 'Bruna', age: 44, facts: grog('Steward'), storied: true, characteristics: [2, 2, 0, 1, 0, 1, -1, -1], abilities: 'Profession: Steward 6 (stores), Bargain 4 (wool), Folk Ken 3 (servants), Occitan 5 (scolding)', traits: ['Covenfolk', 'Mild Aging', 'Avaricious'], personality: { Thrifty: 3, Loyal: 2 } },
  { name: 'Pons', age: 27, facts: grog('Scribe'), duty: 'copy', storied: true, characteristics: [2, 0, -2, 0, -1, 1, 2, 0], abilities: 'Profession: Scribe 5 (copying), Artes Liberales 2 (grammar), Latin 4 (abbreviations), Magic Theory 1 (copying), Occitan 5 (gossip)', traits: ['Educated', 'Poor Eyesight'], personality: { Fussy: 2 } },
  { name: 'Arnaut', age: 22, facts: grog('Shield grog'), storied: true, characteristics: [-1, 0, 2, 2, 0, -1, 2, 1], abilities: 'Awareness 2 (bodyguarding), Single Weapon 4 (heater shield), Brawl 3 (fists), Carouse 2 (songs), Occitan 5 (jokes)', traits: ['Warrior', 'Reckless'], personality: { Brave: 3, Loyal: 2 } },
  { name: 'Sicarda', age: 24, facts: grog('Scout'), storied: true, characteristics: [0, 3, 0, 1, -1, -1, 2, 1], abilities: 'Hunt 4 (tracking), Bows 4 (short bow), Stealth 3 (scree), Pyrenees Lore 3 (passes), Survival 3 (snow), Occitan 5 (whistling)', traits: ['Warrior', 'Keen Vision', 'Pessimistic'], personality: { Gloomy: 2, Loyal: 2 } },
  { name: 'Old Bernat', age: 66, decrepitude: 1, facts: grog('Ferryman'), storied: true, characteristics: [0, 1, -1, 1, -1, 1, 0, -2], abilities: 'Profession: Boatman 7 (the tarn), Pyrenees Lore 5 (legends), Swim 3 (cold water), Occitan 5 (tales)', traits: ['Covenfolk', 'Premonitions', 'Poor Hearing'], personality: { Stubborn: 3 }, notes: 'The last who was baptised in the drowned church.' },
  { name: 'Na Fabrissa', age: 72, decrepitude: 2, facts: grog('Midwife'), characteristics: [1, 1, -3, -1, 0, 1, -1, -3], abilities: 'Chirurgy 6 (childbirth), Folk Ken 5 (mothers), Occitan 5 (proverbs)', traits: ['Wise One', 'Arthritis'], personality: { Blunt: 3 } },
  { name: 'Jaufre', age: 52, facts: grog('Smith'), characteristics: [0, 0, 3, 1, -1, -1, 2, -1], abilities: 'Craft: Smith 7 (tools), Carouse 3 (wine), Bargain 2 (iron), Occitan 5 (curses)', traits: ['Craftsman', 'Puissant Craft: Smith', 'Poor Hearing'], personality: { Cheerful: 2 } },
  { name: 'Mengarda', age: 36, facts: grog('Cook'), storied: true, characteristics: [1, 2, 1, 1, 0, 0, 1, -1], abilities: 'Profession: Cook 5 (mutton), Folk Ken 2 (children), Occitan 5 (rumour)', traits: ['Covenfolk', 'Gossip', 'Busybody'], personality: { Nosy: 2, Generous: 2 } },
  { name: 'Peire', age: 41, facts: { ...grog('Shepherd'), livingConditions: -1 }, characteristics: [-1, 2, 1, 2, -1, -2, 1, 0], abilities: 'Animal Handling 6 (sheep), Music 2 (pipe), Survival 4 (high pasture), Occitan 5 (counting)', traits: ['Peasant', 'Long-Winded', 'Reclusive'], personality: { Reclusive: 2 } },
  { name: 'Estela', age: 19, facts: grog('Dairymaid'), storied: true, characteristics: [0, 1, 1, 1, 1, 0, 1, 0], abilities: 'Craft: Cheese 3 (ewe’s milk), Music 2 (singing), Occitan 5 (songs)', traits: ['Covenfolk', 'Optimistic'], personality: { Cheerful: 3 } },
  { name: 'Raimon', age: 17, facts: grog('Recruit'), characteristics: [0, 0, 1, 1, 0, 0, 1, 2], abilities: 'Awareness 1 (the gate), Athletics 2 (running), Single Weapon 2 (spear), Occitan 5 (boasts)', traits: ['Warrior', 'Apt Student', 'Overconfident'], personality: { Eager: 2 } },
  { name: 'Tomas', age: 58, facts: grog('Mason'), characteristics: [1, 0, 1, 0, -1, 0, 1, -2], abilities: 'Craft: Mason 7 (dry stone), Bargain 2 (lime), Catalan 5 (building), Occitan 3 (prices)', traits: ['Craftsman', 'Pious'], personality: { Pious: 2 } },
  { name: 'Guilhem', age: 9, facts: { kind: 'child' }, storied: true, characteristics: [0, 1, 1, 1, 0, 0, 1, 1], abilities: 'Athletics 1 (climbing), Swim 1 (the tarn), Occitan 5 (excuses)', personality: { Daring: 2 }, notes: 'Mengarda’s son.' },
  { name: 'Flors', age: 4, facts: { kind: 'child' }, characteristics: [1, 1, 0, 0, 1, 1, 0, 0], abilities: 'Occitan 4 (questions)', notes: 'Mengarda’s daughter.' },
]

// prettier-ignore
export const NEWCOMERS = {
  aude: { name: 'Aude', age: 8, facts: { kind: 'child' }, storied: true, characteristics: [3, 2, -1, 1, 0, 1, 0, 0], abilities: 'Swim 2 (cold water), Awareness 1 (listening), Occitan 5 (old words)', traits: ['The Gift', 'Apt Student', 'Affinity with Auram', 'Visions'], personality: { Solemn: 2, Curious: 2 }, favours: ['Auram', 'Intellego', 'Vim', 'Creo', 'Aquam'], notes: 'Found in Bernat’s boat, in the middle of the tarn, with no oars. She hears the bell a day before anyone else.' },
  sancha: { name: 'Sancha', age: 33, facts: companion('Bell-founder'), storied: true, characteristics: [2, 2, 1, 1, 0, 0, 2, -1], abilities: 'Craft: Founder 6 (bells), Music 3 (tuning), Bargain 3 (tin), Castilian 5 (the trade), Occitan 2 (prices)', traits: ['Craftsman', 'Affinity with Craft: Founder', 'Sharp Ears', 'Obsessed (a perfect note)'], personality: { Exacting: 3 } },
  vidal: { name: 'Vidal', age: 46, facts: grog('Weaver'), storied: true, characteristics: [1, 0, 0, 0, 0, 1, 2, -1], abilities: 'Craft: Weaver 6 (broadcloth), Guile 3 (priests), Occitan 5 (parables)', traits: ['Craftsman', 'Dark Secret'], personality: { Gentle: 2 } },
  rixenda: { name: 'Rixenda', age: 11, facts: { kind: 'child' }, storied: true, characteristics: [1, 1, 0, 1, 0, 0, 2, 0], abilities: 'Craft: Weaver 1 (spinning), Stealth 2 (hiding), Occitan 5 (whispers)', notes: 'Vidal’s daughter.' },
  thibaut: { name: 'Thibaut', age: 26, facts: grog('Shield grog'), storied: true, characteristics: [0, 0, 2, 2, 0, -1, 1, 1], abilities: 'Awareness 2 (bodyguarding), Single Weapon 5 (long sword), Ride 2 (on the march), French 5 (Picard), Occitan 1 (asking for bread)', traits: ['Warrior', 'Outsider'], personality: { Loyal: 3, Ashamed: 2 } },
} satisfies Record<string, Person>
