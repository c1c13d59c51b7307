import type { MasteryItem } from '#shared/catalogue'
import { MASTERIES } from '../core/masteries'
import { hedgeMagicMasteries } from '../hedge-magic/masteries'
import {
  housesOfHermesTrueLineagesMasteries,
  mercurianMasteries,
} from '../houses-of-hermes-true-lineages/masteries'
import { realmsOfPowerInfernalMasteries } from '../realms-of-power-infernal/masteries'
import type { Contents } from './contents'

export const masteries: Contents<MasteryItem> = {
  core: () => ({ 'Chapter 7: Hermetic Magic': MASTERIES }),
  'houses-of-hermes-true-lineages': housesOfHermesTrueLineagesMasteries,
  'houses-of-hermes-societates': () => ({ 'Chapter 1: House Flambeau': mercurianMasteries() }),
  mysteries: () => ({ 'Chapter 13: Mercurian Magic': mercurianMasteries() }),
  'realms-of-power-infernal': realmsOfPowerInfernalMasteries,
  'hedge-magic': hedgeMagicMasteries,
}
