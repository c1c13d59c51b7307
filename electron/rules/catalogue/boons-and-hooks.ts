// Names and figures from Ars Magica Definitive Edition (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SituationItem } from '#shared/catalogue'

// prettier-ignore
export const BOONS: readonly SituationItem[] = [
  { name: 'Aura, major', size: 'major', repeatable: false, line: '' },
  { name: 'Aura, minor', size: 'minor', repeatable: true, line: '' },
  { name: 'Curtain Walls and Mural Towers', size: 'major', repeatable: false, requires: 'Castle', line: '' },
  { name: 'Edifice', size: 'minor', repeatable: true, line: '' },
  { name: 'Hidden Resources', size: 'minor', repeatable: true, line: '' },
  { name: 'Important Building', size: 'minor', repeatable: true, line: '' },
  { name: 'Prestige, major', size: 'major', repeatable: true, line: '' },
  { name: 'Prestige, minor', size: 'minor', repeatable: true, line: '' },
  { name: 'Regio, major', size: 'major', repeatable: false, line: '' },
  { name: 'Regio, minor', size: 'minor', repeatable: false, line: '' },
  { name: 'Seclusion', size: 'minor', repeatable: false, line: '' },
  { name: 'Shell Keep', size: 'minor', repeatable: false, requires: 'Castle', line: '' },
  { name: 'Tower Keep', size: 'minor', repeatable: false, requires: 'Castle', line: '' },
  { name: 'Wealth, major', size: 'major', repeatable: false, line: '' },
  { name: 'Wealth, minor', size: 'minor', repeatable: false, line: '' },
]

// prettier-ignore
export const HOOKS: readonly SituationItem[] = [
  { name: 'Beholden', size: 'major', repeatable: false, line: '' },
  { name: 'Castle', size: 'major', repeatable: false, line: '' },
  { name: 'Contested Resource', size: 'minor', repeatable: true, line: '' },
  { name: 'Favors', size: 'minor', repeatable: false, line: '' },
  { name: 'Hermetic Politics', size: 'minor', repeatable: false, line: '' },
  { name: 'Monster, major', size: 'major', repeatable: false, line: '' },
  { name: 'Monster, minor', size: 'minor', repeatable: false, line: '' },
  { name: 'Mundane Politics', size: 'major', repeatable: false, line: '' },
  { name: 'Poverty, major', size: 'major', repeatable: false, line: '' },
  { name: 'Poverty, minor', size: 'minor', repeatable: false, line: '' },
  { name: 'Protector', size: 'minor', repeatable: true, line: '' },
  { name: 'Regio, major', size: 'major', repeatable: false, line: '' },
  { name: 'Regio, minor', size: 'minor', repeatable: false, line: '' },
  { name: 'Rival, major', size: 'major', repeatable: false, line: '' },
  { name: 'Rival, minor', size: 'minor', repeatable: false, line: '' },
  { name: 'Road, major', size: 'major', repeatable: false, line: '' },
  { name: 'Road, minor', size: 'minor', repeatable: false, line: '' },
  { name: 'Superiors, major', size: 'major', repeatable: false, line: '' },
  { name: 'Superiors, minor', size: 'minor', repeatable: false, line: '' },
  { name: 'Unknown', size: 'major', repeatable: false, line: '' },
  { name: 'Urban, major', size: 'major', repeatable: false, line: '' },
  { name: 'Urban, minor', size: 'minor', repeatable: false, line: '' },
]
