// Names and figures from Ars Magica Definitive Edition (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SituationItem } from '#shared/catalogue'
import { situationItems } from '../rows'

// prettier-ignore
export const BOONS: readonly SituationItem[] = situationItems([
  ['Aura, major', 'major', '+1 aura in one part only, sparing the covenfolk from Warping.', { repeatable: true, aura: 1, inOnePart: true }],
  ['Aura, minor', 'minor', '+1 to the whole covenant’s aura; up to seven times.', { repeatable: true, most: 7, aura: 1 }],
  ['Curtain Walls and Mural Towers', 'major', 'Thirty-foot ramparts studded with towers, with either keep included.', { requires: 'Castle', building: true }],
  ['Edifice', 'minor', 'A splendid building, raised to impress.', { repeatable: true, building: true }],
  ['Hidden Resources', 'minor', '250 Build Points of goods that are lost or off limits at first.', { repeatable: true, buildPoints: 250 }],
  ['Important Building', 'minor', 'One more large structure of real use.', { repeatable: true, building: true }],
  ['Prestige, major', 'major', 'Great renown with one group, as a Reputation of 9.', { repeatable: true, reputation: 9 }],
  ['Prestige, minor', 'minor', 'Good standing with one group, as a Reputation of 3.', { repeatable: true, reputation: 3 }],
  ['Regio, major', 'major', 'Sited in a Magic regio that strangers enter only with a guide.'],
  ['Regio, minor', 'minor', 'Sited in a Magic regio with several ways in.'],
  ['Seclusion', 'minor', 'So remote that few but Redcaps call; rules out Road and Urban.', { excludes: ['Road', 'Urban'] }],
  ['Shell Keep', 'minor', 'A stone ring on a mound, above a walled yard.', { requires: 'Castle', building: true }],
  ['Tower Keep', 'minor', 'A great four-storey tower inside a walled yard.', { requires: 'Castle', building: true }],
  ['Wealth, major', 'major', 'One Typical income becomes Legendary, at 1,000 pounds a year.', { mainIncome: 1000 }],
  ['Wealth, minor', 'minor', 'One Typical income becomes Greater, at 250 pounds a year.', { mainIncome: 250 }],
])

// prettier-ignore
export const HOOKS: readonly SituationItem[] = situationItems([
  ['Beholden', 'major', 'An outside creditor may set the covenant tasks.'],
  ['Castle', 'major', 'A fortress that local lords and bishops see as a threat.'],
  ['Contested Resource', 'minor', 'Keeping one valuable resource takes a story about every five years.', { repeatable: true }],
  ['Favors', 'minor', 'Bound to help an outside party in need, though not to obey.'],
  ['Hermetic Politics', 'minor', 'Starts owing three covenants a favour, and being owed three.'],
  ['Monster, major', 'major', 'A creature too strong to beat dwells within the walls.'],
  ['Monster, minor', 'minor', 'A creature too strong to beat lurks nearby.'],
  ['Mundane Politics', 'major', 'Tangled in worldly affairs, at risk of the Quaesitores noticing.'],
  ['Poverty, major', 'major', 'No income whatever; even bread takes a story.', { mainIncome: 0 }],
  ['Poverty, minor', 'minor', 'A single Lesser income; any big expense takes a story.', { mainIncome: 40, excludes: ['Secondary Income', 'Wealth'] }],
  ['Protector', 'minor', 'Must keep a village, grove or lesser covenant safe.', { repeatable: true }],
  ['Regio, major', 'major', 'Troublesome things emerge from a regio within the grounds.'],
  ['Regio, minor', 'minor', 'A partly unexplored regio lies within the grounds.'],
  ['Rival, major', 'major', 'An equal power means to wipe the covenant out.'],
  ['Rival, minor', 'minor', 'An opponent, perhaps a weak one, keeps getting in the way.'],
  ['Road, major', 'major', 'A mystic path brings supernatural travellers to the door.'],
  ['Road, minor', 'minor', 'A busy highway or waterway brings visitors and trouble.'],
  ['Superiors, major', 'major', 'Senior members give orders that must be followed.'],
  ['Superiors, minor', 'minor', 'Senior members hold the resources, but cannot give orders.'],
  ['Unknown', 'major', 'A Minor Hook kept secret by one storyguide, counting as Major.'],
  ['Urban, major', 'major', 'Stands in a city, far outnumbered by its neighbours.'],
  ['Urban, minor', 'minor', 'Stands in a little town that it does not govern.'],
])
