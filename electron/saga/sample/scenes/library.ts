import { FOUNDED } from '../founding'
import { labText, summa, tractatus } from '../library'
import { deed, event, type Scene } from '../script'

const MISCELLANY = { volume: 'The Andorran Miscellany', shelf: 'The tower room' }

// prettier-ignore
export const library: Scene[] = [
  event(FOUNDED, { kind: 'book', book: { ...tractatus('The Drowned Calendar', 'Melisende of Merinita', 'Aquam', 12), shelf: 'The tower room' } }),
  event(FOUNDED, { kind: 'book', book: { ...summa('Notes of a Quaesitor', 'Aldous of Guernicus', 'Intrigue', 3, 8), owner: '@Odalric', shelf: 'Odalric’s study' } }),
  event(FOUNDED, { kind: 'book', book: { ...labText('Bridge of Frost', 'Melisende of Merinita'), kind: 'tablet', title: 'A Tablet for Crossing the Tarn' } }),
  deed('Summer 1224', { kind: 'read', who: '@Isaut', book: '#The Drowned Calendar' }),
  event('Spring 1225', { kind: 'bookLoan', book: '#The Drowned Calendar', to: 'the covenant of Bellaquin', seasons: 4 }),
  event('Summer 1226', { kind: 'bookReturn', book: '#The Drowned Calendar' }),
  event('Winter 1227', { kind: 'bookLoss', book: '#The Drowned Calendar', fate: 'burnt', reason: 'a candle left in the tower room' }),
  event('Summer 1228', { kind: 'bookTrade', partner: 'the covenant of Andorra', gives: ['#On Endings'], keeps: true, gets: [
    { ...tractatus('Of Passes and Their Spirits', 'Dragomir of Tremere', 'Magic Lore', 9), ...MISCELLANY },
    { ...tractatus('The Patience of Slate', 'Brokk of Verditius', 'Terram', 8), ...MISCELLANY },
  ] }),
  event('Autumn 1230', { kind: 'bookLoan', book: '#Notes of a Quaesitor', to: 'the covenant of Bellaquin', seasons: 4 }),
  ...[
    summa('The Mirror of Judgement', 'Aldous of Guernicus', 'Mentem', 18, 11),
    summa('Of Springs and Their Keepers', 'Melisende of Merinita', 'Faerie Lore', 6, 10),
    tractatus('What the Thunder Meant', 'Anselm of Flambeau', 'Auram', 11),
  ].map((book) => event('Autumn 1230', { kind: 'otherBooks', record: { ...book, covenant: 'Bellaquin' } })),
]
