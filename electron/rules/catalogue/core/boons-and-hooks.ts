// Names and figures from Ars Magica Definitive Edition (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SituationItem } from '#shared/catalogue'

// prettier-ignore
export const BOONS: readonly SituationItem[] = [
  { name: 'Aura, major', size: 'major', repeatable: false, line: '+1 aura in one part only, sparing the covenfolk from Warping.' },
  { name: 'Aura, minor', size: 'minor', repeatable: true, line: '+1 to the whole covenant’s aura; up to seven times.' },
  { name: 'Curtain Walls and Mural Towers', size: 'major', repeatable: false, requires: 'Castle', line: 'Thirty-foot ramparts studded with towers, with either keep included.' },
  { name: 'Edifice', size: 'minor', repeatable: true, line: 'A splendid building, raised to impress.' },
  { name: 'Hidden Resources', size: 'minor', repeatable: true, line: '250 Build Points of goods that are lost or off limits at first.' },
  { name: 'Important Building', size: 'minor', repeatable: true, line: 'One more large structure of real use.' },
  { name: 'Prestige, major', size: 'major', repeatable: true, line: 'Great renown with one group, as a Reputation of 9.' },
  { name: 'Prestige, minor', size: 'minor', repeatable: true, line: 'Good standing with one group, as a Reputation of 3.' },
  { name: 'Regio, major', size: 'major', repeatable: false, line: 'Sited in a Magic regio that strangers enter only with a guide.' },
  { name: 'Regio, minor', size: 'minor', repeatable: false, line: 'Sited in a Magic regio with several ways in.' },
  { name: 'Seclusion', size: 'minor', repeatable: false, line: 'So remote that few but Redcaps call; rules out Road and Urban.' },
  { name: 'Shell Keep', size: 'minor', repeatable: false, requires: 'Castle', line: 'A stone ring on a mound, above a walled yard.' },
  { name: 'Tower Keep', size: 'minor', repeatable: false, requires: 'Castle', line: 'A great four-storey tower inside a walled yard.' },
  { name: 'Wealth, major', size: 'major', repeatable: false, line: 'One Typical income becomes Legendary, at 1,000 pounds a year.' },
  { name: 'Wealth, minor', size: 'minor', repeatable: false, line: 'One Typical income becomes Greater, at 250 pounds a year.' },
]

// prettier-ignore
export const HOOKS: readonly SituationItem[] = [
  { name: 'Beholden', size: 'major', repeatable: false, line: 'An outside creditor may set the covenant tasks.' },
  { name: 'Castle', size: 'major', repeatable: false, line: 'A fortress that local lords and bishops see as a threat.' },
  { name: 'Contested Resource', size: 'minor', repeatable: true, line: 'Keeping one valuable resource takes a story about every five years.' },
  { name: 'Favors', size: 'minor', repeatable: false, line: 'Bound to help an outside party in need, though not to obey.' },
  { name: 'Hermetic Politics', size: 'minor', repeatable: false, line: 'Starts owing three covenants a favour, and being owed three.' },
  { name: 'Monster, major', size: 'major', repeatable: false, line: 'A creature too strong to beat dwells within the walls.' },
  { name: 'Monster, minor', size: 'minor', repeatable: false, line: 'A creature too strong to beat lurks nearby.' },
  { name: 'Mundane Politics', size: 'major', repeatable: false, line: 'Tangled in worldly affairs, at risk of the Quaesitores noticing.' },
  { name: 'Poverty, major', size: 'major', repeatable: false, line: 'No income whatever; even bread takes a story.' },
  { name: 'Poverty, minor', size: 'minor', repeatable: false, line: 'A single Lesser income; any big expense takes a story.' },
  { name: 'Protector', size: 'minor', repeatable: true, line: 'Must keep a village, grove or lesser covenant safe.' },
  { name: 'Regio, major', size: 'major', repeatable: false, line: 'Troublesome things emerge from a regio within the grounds.' },
  { name: 'Regio, minor', size: 'minor', repeatable: false, line: 'A partly unexplored regio lies within the grounds.' },
  { name: 'Rival, major', size: 'major', repeatable: false, line: 'An equal power means to wipe the covenant out.' },
  { name: 'Rival, minor', size: 'minor', repeatable: false, line: 'An opponent, perhaps a weak one, keeps getting in the way.' },
  { name: 'Road, major', size: 'major', repeatable: false, line: 'A mystic path brings supernatural travellers to the door.' },
  { name: 'Road, minor', size: 'minor', repeatable: false, line: 'A busy highway or waterway brings visitors and trouble.' },
  { name: 'Superiors, major', size: 'major', repeatable: false, line: 'Senior members give orders that must be followed.' },
  { name: 'Superiors, minor', size: 'minor', repeatable: false, line: 'Senior members hold the resources, but cannot give orders.' },
  { name: 'Unknown', size: 'major', repeatable: false, line: 'A Minor Hook kept secret by one storyguide, counting as Major.' },
  { name: 'Urban, major', size: 'major', repeatable: false, line: 'Stands in a city, far outnumbered by its neighbours.' },
  { name: 'Urban, minor', size: 'minor', repeatable: false, line: 'Stands in a little town that it does not govern.' },
]
