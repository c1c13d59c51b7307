// Names and figures from Ars Magica Definitive Edition (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { HouseItem } from '#shared/catalogue'

type Row = [name: string, type: HouseItem['type'], virtues: string[], line: string, more?: Partial<HouseItem>]

// prettier-ignore
const ROWS: Row[] = [
  ['Bjornaer', 'Mystery Cult', ['Heartbeast'], 'Shapechangers, each with an inner animal and no familiar.', { ability: 'Heartbeast' }],
  ['Bonisagus', 'True Lineage', ['Puissant Magic Theory', 'Puissant Intrigue'], 'The Order’s theorists and, in Trianoma’s line, its diplomats.'],
  ['Criamon', 'Mystery Cult', ['The Enigma'], 'Seekers of the Enigma, who court Twilight and speak in puzzles.', { ability: 'Enigmatic Wisdom' }],
  ['Ex Miscellanea', 'Societas', [], 'A loose shelter for hedge traditions, each with its own gifts and failing.', { picks: [{ kind: 'virtue', size: 'minor', sort: 'Hermetic' }, { kind: 'virtue', size: 'major', sort: 'Not Hermetic' }, { kind: 'flaw', size: 'major', sort: 'Hermetic' }] }],
  ['Flambeau', 'Societas', ['Puissant Perdo', 'Puissant Ignem'], 'The Order’s fighters, who favour flame or Perdo.'],
  ['Guernicus', 'True Lineage', ['Hermetic Prestige'], 'Keepers of the Code, who supply the Quaesitores.'],
  ['Jerbiton', 'Societas', [], 'Lovers of beauty and learning, at home in mundane society.', { picks: [{ kind: 'virtue', size: 'minor', sort: 'Scholarly, artistic or social' }] }],
  ['Mercere', 'True Lineage', ['Puissant Creo', 'Puissant Muto'], 'The Redcaps who carry the Order’s letters, and their few Gifted kin.'],
  ['Merinita', 'Mystery Cult', ['Faerie Magic'], 'Students of Faerie; those with no faerie trait start with a Warping Point.', { ability: 'Faerie Magic' }],
  ['Tremere', 'True Lineage', ['Minor Magical Focus (certamen)'], 'A strict chain of command, settled by certamen.'],
  ['Tytalus', 'Societas', ['Self-Confident'], 'Contrarians who seek growth through endless struggle.'],
  ['Verditius', 'Mystery Cult', ['Verditius Magic'], 'Peerless enchanters, who need tools to cast Formulaic spells.'],
]

export const HOUSES: readonly HouseItem[] = ROWS.map(([name, type, virtues, line, more]) => ({
  name,
  type,
  virtues,
  picks: [],
  line,
  ...more,
}))
